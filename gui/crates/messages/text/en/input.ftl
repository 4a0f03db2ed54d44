## What is wrong with a text

input_unreadable = cannot read any further: { $reason }
input_binary = this is a binary file, not text: it has a NUL byte
input_too_large = from here the text is not in the judge's form, and any other may be at most { $limit } MiB
input_link_damaged = this link is damaged or cut short
input_link_other_version = this link is from another version of tilefall
input_link_too_large = this link holds more than a link may
input_empty = no puzzle found: the input is empty
input_no_puzzle = no puzzle found
input_not_a_number = expected a number, found `{ $text }`
input_huge_number = `{ $text }` is too large: no number may be over { $limit }
input_row_numbers = this looks like the number of a line, and not like part of a puzzle
input_run_together = the digits of `{ $text }` run together
input_too_many_marbles = { $found } marbles is over the limit of { $limit }
input_row_length = row { $row } has { $found } { $found ->
        [one] number
       *[other] numbers
    }, expected { $expected }
input_ends_early = the input ends early: expected { $part }
input_interrupted = expected { $part }, found a title or an answer
input_no_header = expected a header or the end, found { $found } { $found ->
        [one] number
       *[other] numbers
    }
input_part_of_header = a wall needs all of N, W and H, and only some are named
input_extra_row = one row too many: the puzzle above ends after { $height } { $height ->
        [one] row
       *[other] rows
    }
input_board_or_wall = this is either one wall under a count of { $size }, or a { $size }×{ $size } board with a slip in this row
input_late_moves = this comment asks for { $moves } { $moves ->
        [one] move
       *[other] moves
    }, but boards above it were already answered
input_other_moves = this comment sets the moves to { $moves }, but an earlier one set them to { $before }
input_damaged_moves = the moves in this comment must be a number from 0 to { $limit }
input_sketch = { $game } with { $cases } { $cases ->
        [one] case
       *[other] cases
    } (`{ $text }`)
input_scratch = ignored the numbers from here on, which stand apart after the last wall
input_two_ways = this reads two ways: as { $first }, or as { $second }
input_stray_number = this number is no header or count, and no case above it lacks an answer
input_wrong_count = the count is { $count }, but found { $found } { $found ->
        [one] case
       *[other] cases
    }
input_floating = case { $case } starts with floating bricks, the first in row { $row }, column { $column }
input_floating_last = case { $case } starts with floating bricks, the first in row { $row }, column { $column } (later cases will not be warned of)
input_answer_before_puzzle = this answer is ignored: no puzzle comes before it
input_no_such_case = this answer is ignored: there is no case { $case }
input_wrong_answer = case { $case } states the answer { $stated }, but it is { $value }
input_unchecked_answers = answers that stand over { $distance } cases below their own, as this one does, are not compared

## Parts of the judge's format

input_part_header = a header
input_part_row = row { $row } of { $height }
input_part_number = number { $number } of a puzzle of { $height } by { $width }

## What might mend it

hint_game_flag = the game is named with `--game 2048` or `--game bricks`
hint_formats = a 2048 board is N, then N rows of N numbers; a wall is `N W H`, then H rows of W numbers
hint_judges_form = write each count, header and row on a line of its own, with spaces between numbers and 0 for an empty cell
hint_save_as_utf8 = save it as UTF-8; UTF-16 needs its byte order mark, and UTF-32 is not read
hint_remove_numbering = remove the numbering, and keep only the puzzle
hint_spaces = put a space between the cells of a row
hint_mark_remarks = write 0 for an empty cell; to keep a remark, put `#` or `//` before it
hint_letter_for_digit = the letters O and l look like the digits 0 and 1
hint_no_negatives = no cell, size or count is negative
hint_whole_numbers = numbers are whole: write them with digits only
hint_swapped = are W and H swapped? The header is `N W H`, and this one says { $height } { $height ->
        [one] row
       *[other] rows
    } of { $width }
hint_wrong_size = N is { $size }, but the rows have { $width } numbers: is N wrong?
hint_must_be_square = rows with no header must be a square 2048 board; a wall needs `N W H` above it
hint_sheet_shape = a blank cell is 0 only where all rows have as many cells, and fit the header or make a square
hint_check_size = remove a doubled row, or correct the size in the header
hint_moves_first = put the comment above the first board
hint_floating_bricks_fall = they fall after the first marble, even one that hits nothing; the judge does not say, and other solutions may differ
