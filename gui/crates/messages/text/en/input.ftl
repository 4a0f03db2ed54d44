## What is wrong with a text

input_unreadable = cannot read any further: { $reason }
input_binary = this is a binary file, not text: it has a NUL byte
input_long_line = the line is longer than the limit of { $limit } MiB
input_empty = no puzzle found: the input is empty
input_no_puzzle = no puzzle found
input_only_comments = no puzzle found: the only rows are in comments
input_not_a_number = expected a number, found `{ $text }`
input_huge_number = `{ $text }` is too large: no number may be over { $limit }
input_empty_cell = expected a number, found an empty cell
input_too_many_marbles = { $found } marbles is over the limit of { $limit }
input_row_length = row { $row } has { $found } { $found ->
        [one] number
       *[other] numbers
    }, expected { $expected }
input_part_length = { $part } has { $found } { $found ->
        [one] number
       *[other] numbers
    }, expected { $expected }
input_ends_early = the input ends early: expected { $part }
input_missing = expected { $part }, found `{ $text }`
input_two_ways = this reads two ways, and neither is plainly the one meant
input_rows_between = expected a new case or the end after case { $case }, found more numbers
input_typo_or_other_game = this reads two ways: as { $game } with a typo ({ $typo }), or as the other game with a count or some rows amiss
input_split_square = expected boards of { $side } rows, but the blank line above splits the rows otherwise
input_read_as_wrapped = the line breaks were ignored, as in wrapped text; if these lines are rows, this one has a typo
input_read_as_top_row = this line was read as the top row of a board, but it could be a header
input_read_as_header = this line was read as a header, but it could be the top row of a board
input_sheet_margin = the board was taken to start at this empty row, but it could start lower
input_skipped_cells = blank cells were skipped here, not read as 0
input_stray_number = ignored a stray number after the last case; if an extra one came earlier, the cells after it are shifted
input_unheaded_rows = these rows were read as another board, though no N line or blank line sets them apart
input_read_as_rows = each line was read as a row, but without the line breaks these numbers are other puzzles
input_wrong_count = the count is { $count }, but found { $found } { $found ->
        [one] case
       *[other] cases
    }
input_stray_rows = ignored { $count } stray { $count ->
        [one] row
       *[other] rows
    } after the last case
input_floating = case { $case } starts with floating bricks
input_floating_last = case { $case } starts with floating bricks (later cases will not be warned of)
input_answer_before_puzzle = this answer is ignored: no puzzle comes before it
input_no_such_case = this answer is ignored: there is no case { $case }
input_wrong_answer = case { $case } states the answer { $stated }, but it is { $value }
input_unchecked_answers = { $count } stated { $count ->
        [one] answer is
       *[other] answers are
    } over { $distance } cases late, and so not compared
input_some_wrong_answer = at least one of the { $count } answers stated from here on is wrong

## Parts of the judge's format

input_part_size = the N line
input_part_header = the header `N W H`
input_part_row = row { $row } of { $height }
input_part_number = number { $number } of a puzzle of { $height } by { $width }
input_part_case = the start of a case

## What might mend it

hint_name_the_game = say which game it is
hint_read_as = this was read as { $game }; if that is wrong, say which game it is
hint_game_flag = the game is named with `--game 2048` or `--game bricks`
hint_formats = a 2048 board is N, then N rows of N numbers; a wall is `N W H`, then H rows of W numbers
hint_save_as_utf8 = save it as UTF-8; UTF-16 needs its byte order mark, and UTF-32 is not read
hint_uncomment = remove the `//` or `#` before each row; `/* */` around a board is fine
hint_mark_remarks = write 0 for an empty cell; to keep a remark, put `#` or `//` before it
hint_letter_for_digit = the letters O and l look like the digits 0 and 1
hint_no_negatives = no cell, size or count is negative
hint_whole_numbers = numbers are whole: write them with digits only
hint_swapped = are W and H swapped? The header is `N W H`, and this one says { $height } { $height ->
        [one] row
       *[other] rows
    } of { $width }
hint_wrong_size = N is { $size }, but the rows have { $width } numbers: is N wrong?
hint_add_size = if these are the cells of a { $size }×{ $size } board, put { $size } before them
hint_must_be_square = with no header line above them, rows must make a square 2048 board
hint_sheet_shape = a blank cell is 0 only where all rows have as many cells, and fit the header or make a square
hint_own_lines = give each header and each row a line of its own
hint_check_size = if case { $case } goes on here, correct its size
hint_floating_bricks_fall = they fall after the first marble, even one that hits nothing; the judge does not say, and other solutions may differ
