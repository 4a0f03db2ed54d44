## Any command

terminal_level_error = error
terminal_level_warning = warning
terminal_level_help = help
terminal_error = { terminal_level_error }: { $message }
terminal_warning = { terminal_level_warning }: { $message }
file_unread = cannot read { $name }
file_is_folder = cannot read { $name }: it is a folder; name the files in it
file_unwritten = cannot write { $name }
output_unwritten = cannot write the output
no_such_case = there is no case { $case }: { $name } has { $count }

## solve

solve_progress = case { $case }: best so far { $best }, { $steps } steps
solve_unproven = { $name }: case { $case } is unproven: { $value } is the best found within the time limit
solve_line_unproven = { $name }: case { $case }: { $value } is the best there is, but time ran out while looking for a shorter line
explain_case = case { $case }: { $value }, { $how }
explain_unproven = case { $case }: { $value } (unproven), { $how }
explain_line_unproven = case { $case }: { $value }, { $how } (a shorter line may exist)
explain_no_move = with no move
explain_slides = by { $moves }
explain_drops = by { $count ->
        [one] column
       *[other] columns
    } { $moves }

## apply, export and gen

export_format = the name of a picture ends in .png, .svg or .gif, and { $name } does not
export_first_case = this is the first of { $count } cases; --case chooses another
export_unproven = time ran out, so the picture shows the best line found, unproven
apply_refused = move { $number } on the puzzle at { $name }:{ $line }: { $cause }
pack_moves = test data is for the judges' own problems: --moves can only be 5 or 10, and only for 2048
pack_name_taken = { $name } already exists, so nothing was written; name another folder
pack_written = wrote { $count } inputs and their answers in { $name }
gen_moves_of_board = a 2048 input does not hold the number of moves: give --moves to `solve` or `check`

## A command line that cannot be understood

usage_bad_value = `{ $value }` will not do for { $flag }: { $expected }
usage_no_value = { $flag } needs a value
usage_takes_no_value = { $flag } takes no value
usage_not_text = an argument is not valid Unicode text
usage_not_understood = this command line was not understood
usage_unknown = `{ $word }` was not expected here
usage_misspelt = `{ $word }` was not expected here; did you mean { $similar }?
usage_repeated = { $flag } can be given only once
usage_conflict = { $flag } cannot be used with { $other }
usage_missing = this command needs { $flag }
usage_command_first = a command comes before its files and flags, as in `tilefall solve --moves 10 FILE`
usage_no_window = this build has no window; `tilefall solve FILE` prints the answers
usage_try_help = For the flags and examples, add --help.
expected_one_of = expected one of { $values }
expected_number = expected a whole number from { $low } to { $high }
expected_moves = expected a number from 0 to the limit of { $limit }
expected_move = expected left, right, up or down (or L, R, U, D), or a column from 1 to { $columns }
expected_seconds = expected a number of seconds, such as 10 or 0.5
expected_memory = expected a whole number of MiB, or a size such as 512K or 2G
expected_size = expected a side such as 8, or width by height such as 12x15
expected_range = expected a value such as 2, or a range such as 2-8
