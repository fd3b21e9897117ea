"""Tries type_along.py on small chapters, since a check that passed anything would go unnoticed."""

import unittest

from type_along import Fault, check_pace, type_along

START = {"a.c": ["one", "same", "", "two", "same"]}
RUN = "<!-- run -->\n"


def edit(diff):
    return f"<!-- edit: a.c -->\n```diff\n{diff}\n```\n"


def new(count):
    return "<!-- new: b.c -->\n```c\n" + "line\n" * count + "```\n"


def follow(chapter, end=START):
    steps = type_along(chapter.splitlines(), START, end)
    check_pace(steps)
    return steps


class TypingAlong(unittest.TestCase):
    def refuses(self, chapter, words, end=START):
        with self.assertRaisesRegex(Fault, words):
            follow(chapter, end)

    def test_each_hunk_is_sought_after_the_one_before(self):
        end = {"a.c": ["one", "same", "", "2", "last"]}
        self.assertEqual(follow(edit("\n-two\n+2\n ...\n-same\n+last") + RUN, end)[0].files, end)

    def test_a_hunk_must_fit_exactly_one_place(self):
        self.refuses(edit(" same\n+x") + RUN, "^3: this hunk fits 2 places")
        self.refuses(edit(" one\n two") + RUN, "^3: .* doesn't go on with 'two'")
        self.refuses(edit("one") + RUN, "^3: each line of a diff starts with")

    def test_the_result_must_be_the_lesson(self):
        self.refuses(edit("-one\n+ one") + RUN, "isn't the lesson")
        self.refuses(new(1) + RUN, "isn't the lesson")

    def test_something_runs_every_80_lines_and_at_the_end(self):
        gone = "<!-- delete: b.c -->\n"
        self.assertEqual(len(follow(new(80) + RUN + new(80) + gone + RUN)), 2)
        self.refuses(new(40) + new(41) + gone + RUN, "more than 80 lines")
        self.refuses(new(1) + gone, "need a <!-- run -->")

    def test_a_chapter_with_no_lesson_is_held_to_a_folder(self):
        self.refuses(new(1) + RUN, "need a <!-- same", end=None)
        self.refuses("<!-- same: docs/tutorial/lessons/1 -->", "isn't docs/tutorial/lessons/1")


unittest.main()
