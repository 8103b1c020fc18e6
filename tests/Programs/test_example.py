"""Runs the program that KORO_PROGRAM names: the dice sample or an example."""
import os
import unittest

from programs import ProgramTest

PROGRAM = os.environ["KORO_PROGRAM"]


class ExampleTest(ProgramTest):
    def test_it_draws_something_with_both_kinds_of_gl(self) -> None:
        for name, extra in (("gl.png", ""), ("gles.png", "--gles")):
            output = self.start(PROGRAM, *f"--headless --frames 3 --size 480x270 --screenshot {name} {extra}".split())
            self.assertNotIn("warning", output)
            self.check_picture(name, 480, 270)

    def test_help(self) -> None:
        self.assertIn("--screenshot", self.start(PROGRAM, "--help"))


if __name__ == "__main__":
    unittest.main()
