"""MkDocs hooks for the Markdown's marks: comments that a code host hides, and the site acts on.

Each marked block is swapped for a placeholder, and its HTML goes in once the page is converted, so
that nothing in it is read as Markdown.
"""

import re
import textwrap
from html import escape
from typing import Any

import diagrams
import listings

# Every fence is matched, so that a mark which is only quoted within one is left alone.
BLOCK = re.compile(r"""
    ^(?P<indent>[ ]*)
    (?:<!--[ ](?P<mark>new|edit|from|figure|play|workshop):[ ](?P<name>\S+)[ ]-->\s*)?
    (?: (?P<fence>`{3,}|~{3,}) (?P<language>\w*) [^\n]*\n (?P<code>.*?) ^[ ]*(?P=fence)$
      | !\[(?P<alt>[^\]]*)\]\((?P<picture>[^)]+)\)
      | (?P<img><img[ ][^>]*>) )
    | ^<!--[ ](?P<stray>figure|play|workshop):
    """, re.MULTILINE | re.DOTALL | re.VERBOSE)
PLACEHOLDER = re.compile(r"<p>MARKED-BLOCK-(\d+)</p>")

blocks: list[str] = []


def live(mark: str, name: str, still: str, site: str) -> str:
    """The still picture, and what takes its place where scripts run: see theme/live.js."""
    if mark == "figure":
        return (f'<rkt-figure name="{name}">{still}</rkt-figure>'
                f'<script type="module" src="{site}figures/figures.js"></script>')
    address, label = {"play": (f"lessons/index.html?lesson={name}", f"Play lesson {name}"),
                      "workshop": (f"workshop/?example={name}", "Open the workshop here")}[mark]
    return (f'<div class="live {mark}">{still}'
            f'<a class="button chief" href="{site}{address}" hidden>{label}</a></div>')


def as_html(block: re.Match[str], site: str) -> str | None:
    mark, name = block["mark"], block["name"] or ""
    if block["stray"]:
        raise ValueError(f"a {block['stray']} mark must come just before a picture")
    if not block["fence"]:
        if mark not in ("figure", "play", "workshop"):
            return None
        still = block["img"] or (f'<img src="{escape(block["picture"])}" '
                                 f'alt="{escape(block["alt"])}">')
        return live(mark, escape(name), still, site)
    code = re.sub(f"(?m)^{block['indent']}", "", block["code"])
    if block["language"] == "mermaid":
        return diagrams.flowchart(code)
    if block["language"] == "diff" and block["fence"] == "```" and mark != "from":
        return listings.change(name, code)
    if mark in ("new", "from"):
        note = "the whole file" if mark == "new" else "to read"
        return listings.whole(name, note, block["language"], code)
    return None


def on_page_markdown(markdown: str, page: Any, **_: Any) -> str:
    site = "../" * (page.url.count("/") + 1)

    def set_aside(block: re.Match[str]) -> str:
        html = as_html(block, site)
        if html is None:
            return block[0]
        blocks.append(html)
        return textwrap.indent(f"\nMARKED-BLOCK-{len(blocks) - 1}\n\n", block["indent"])
    return BLOCK.sub(set_aside, markdown)


def on_page_content(html: str, page: Any, **_: Any) -> str:
    html = PLACEHOLDER.sub(lambda found: blocks[int(found[1])], html)
    if "MARKED-BLOCK-" in html and not page.url.startswith("source/"):
        raise ValueError(f"{page.url}: a marked block must stand as a paragraph of its own")
    return html
