"""Turns a listing into highlighted HTML, with its file's name on top and its changes marked."""

import re
from html import escape

from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import get_lexer_by_name

GAP = " ..."
TAGS = {"new": "ins", "changed": "ins", "removed": "del", "kept": "span"}


def coloured(lines: list[str], language: str) -> list[str]:
    """Gives the HTML of each line."""
    code = "".join(f"{line}\n" for line in lines)
    starts_in_comment = language == "c" and "*/" in code.split("/*")[0]
    lexer = get_lexer_by_name(language, stripnl=False)
    opening = "/*\n" if starts_in_comment else "\n"
    html: str = highlight(opening + code, lexer, HtmlFormatter(nowrap=True))
    return html.split("\n")[1:len(lines) + 1]


def marked_lines(hunk: list[str], language: str) -> list[tuple[str, str]]:
    """Gives each line's kind and HTML. The old code and the new are coloured apart."""
    old = iter(coloured([line[1:] for line in hunk if not line.startswith("+")], language))
    new = iter(coloured([line[1:] for line in hunk if not line.startswith("-")], language))
    lines = []
    kind = "kept"
    for line in hunk:
        if line.startswith("-"):
            kind = "removed"
        elif line.startswith("+"):
            kind = "changed" if kind in ("removed", "changed") else "new"
        else:
            kind = "kept"
            next(old)
        lines.append((kind, next(old if kind == "removed" else new)))
    return lines


def framed(title: str, notes: str, code: str) -> str:
    caption = f"<figcaption><b>{escape(title)}</b> {notes}</figcaption>" if title or notes else ""
    return (f'<figure class="listing">{caption}<div class="highlight">'
            f'<pre><code><span class="lines">{code}</span></code></pre></div></figure>')


def whole(file: str, note: str, language: str, text: str) -> str:
    code = "\n".join(coloured(text.splitlines(), language or "text"))
    return framed(file, f"<span>{note}</span>", code + "\n")


def change(file: str, diff: str) -> str:
    language = "lua" if file.endswith(".lua") else "c"
    hunks = [marked_lines(hunk.splitlines(), language)
             for hunk in re.split(f"^{re.escape(GAP)}\n", diff, flags=re.MULTILINE)]
    code = '<span class="line gap">\n</span>'.join(
        "".join(f'<{TAGS[kind]} class="line {kind}">{html}\n</{TAGS[kind]}>' for kind, html in hunk)
        for hunk in hunks)
    kinds = {kind for hunk in hunks for kind, _ in hunk} - {"kept"}
    legend = " ".join(f'<span class="{kind}">{kind}</span>' for kind in TAGS if kind in kinds)
    return framed(file, legend, code)
