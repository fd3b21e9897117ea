"""Draws a Mermaid flowchart with Graphviz, so that a page needs no script to show it."""

import re
import subprocess

STYLE = """bgcolor=transparent ranksep=0.3 nodesep=0.3
node [shape=box style=filled fillcolor="#242036" color="#fcae3a" fontcolor="#fffdf5"
      fontname=monospace height=0.4]
edge [color="#918ca6" fontcolor="#c6c3d1" fontname="sans-serif" fontsize=12 arrowsize=0.7]"""

# As much of Mermaid as the manual uses: `a --> b & c`, and `a -. label .-> b`.
ARROW = re.compile(r"(?P<start>\w+) (-->|-\. (?P<label>[\w ]+) \.->) (?P<ends>\w+( & \w+)*)")


def as_edges(line: str) -> str:
    arrow = ARROW.fullmatch(line.strip())
    if not arrow:
        raise ValueError(f"the site can't draw this line of a flowchart: {line}")
    look = f'[style=dashed label=" {arrow["label"]}"]' if arrow["label"] else ""
    return "\n".join(f'"{arrow["start"]}" -> "{end}" {look}' for end in arrow["ends"].split(" & "))


def flowchart(mermaid: str) -> str:
    heading, *lines = mermaid.strip().splitlines()
    direction = "LR" if heading.endswith("LR") else "TB"
    edges = "\n".join(as_edges(line) for line in lines if line.strip())
    graph = f"digraph {{ rankdir={direction} {STYLE} {edges} }}"
    svg = subprocess.check_output(["dot", "-Tsvg"], input=graph, encoding="utf-8")
    svg = re.sub(r"<title>.*?</title>|<!--.*?-->", "", svg[svg.index("<svg"):])
    return f'<div class="diagram" role="img" aria-label="A flowchart">{svg}</div>'
