"""What the model should say of a cell."""

from dataclasses import dataclass, field

from canvas import Point


@dataclass
class Label:
    # The digit that stands alone in the middle, at whatever size, or 0.
    lone: int = 0
    # Of the lone digit or the marks, in cells. 0 in an empty cell, and where it is not known.
    height: float = 0
    # None where there are marks, but nobody has said which.
    marks: dict[int, Point] | None = field(default_factory=dict)
    # Quarter turns anticlockwise.
    turns: int = 0
    # Whether the lone digit is handwritten. None where it is not known, or could be either.
    is_written: bool | None = None
    # Whether something is drawn over a digit or a mark, or in place of one.
    is_covered: bool | None = False
    # Whether it holds a line, a bulb or a dot of some variant.
    has_marking: bool = False
    # Whether a cage's line runs inside its left, top, right and bottom border.
    cage: list[bool] = field(default_factory=lambda: [False] * 4)
