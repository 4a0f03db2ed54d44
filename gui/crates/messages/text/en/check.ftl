## check: help and the command line

help_check_sources = Source files (.java, .py, .cpp, .cc, .c or .js), or folders of them
help_check_command = After --, a command, which runs without a shell
help_check_game = The game that the program solves: 2048 or bricks (default: found from its answers)
help_check_moves = The moves that the program searches (default 5); for bricks, every case's marbles
help_check_seed = The same seed gives the same inputs (default 1)
help_check_rounds = How many inputs to try (default: by the problem and the language)
help_check_timeout = How long one run may take by the clock (default: only the judge's limit on processor time)
help_check_input = Start from this input instead of generated ones; - is standard input
help_check_save = Write a failing input to DIR/counterexample.in and its answer to DIR/counterexample.out; for a class, in a folder for each program
help_check_out = Write the report to FILE, in UTF-8
help_check_json = Print one JSON object for each program
help_check_csv = Print one row of CSV for each program
help_check_examples =
    Examples:
      tilefall check Solution.java
      tilefall check --game 2048 --moves 10 main.cpp
      tilefall check --game bricks --input sample.txt solution.py
      tilefall check --csv --out marks.csv week3/
      tilefall check --game 2048 -- ./a.out

    Exit status: 0 passed, 1 found a failure, 2 bad input or usage, a compile error, or the program could not start.
check_zero_timeout = --timeout must be above 0
check_no_puzzle = { $name } holds no puzzle
check_both_games = { $name } holds both games, and a program solves one; case { $case } is the first of the other
check_odd_case = case { $case } of { $name } is outside the judge's range ({ $oddities }), so an accepted program may fail it
check_odd_width = its width
check_odd_height = its height
check_odd_value = a value
check_odd_empty = it is empty
check_odd_marbles = its marbles
check_odd_floating = floating bricks
check_unsaved = cannot save the counterexample in { $folder }
check_open_it = Open it in the window
check_no_source = { $name } holds no source file
check_unreported = cannot write the report
check_out_is_input = the report would replace { $name }, which is being checked
check_needs_dashes = `{ $name }` is a command, not a source file, so put `--` before it
check_unconfined = this system cannot keep a program from changing your files, so mark only code that you trust
check_marking = { $number } of { $count }: { $name }
check_by_verdict = By verdict
check_by_mistake = By mistake
check_no_cause = No clear cause
check_refining = Looking for a smaller input, and for the cause...

## check: progress, and checks that end with no report

check_compiling = Compiling
check_trying = Trying input { $input }
check_shrinking = Found a failure; shrinking it, now { $cells } cells
check_probing = Found a failure; probing each rule, { $puzzles } puzzles so far
check_cancelled = Cancelled.
check_unproven = The right answer is unproven after { $seconds } s; try fewer moves.
check_compile_error = Compile error.
check_could_not_start = The program could not start: { $cause }.
check_not_loaded = it, or something that it needs, was not found
check_unknown_game = it answers neither game, so name one with `--game`
check_not_source = `{ $name }` is not Java, Python, C, C++ or JavaScript source; compile it yourself, and give the command after `--`
check_give_as_source = { $cause }; to have a source file compiled and run, give it without `--`
check_add_folder = { $cause }; try `./{ $name }`
check_unquote = { $cause }; no shell runs the command, so do not quote it as one word
check_install_java = Java source needs `javac`, so install a JDK, such as Temurin from adoptium.net
check_install_python = Python source needs Python 3, so install it from python.org
check_install_node = JavaScript source needs Node.js, so install it from nodejs.org
check_install_gcc = { $name } source needs GCC or Clang, so { $system ->
        [windows] install MinGW-w64 from msys2.org and put its bin folder on PATH
        [macos] run `xcode-select --install`
       *[other] install your system's g++ package
    }

## check: the verdict

check_passed = Passed
check_wrong_answer = Wrong answer
check_wrong_format = Wrong output format
check_crash = Crash
check_too_slow = Too slow
check_too_much_memory = Too much memory
check_not_compiled = Compile error
check_not_started = Could not start
check_right_on = Right on { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    }.
check_right_on_cases = Right on { $inputs } { $inputs ->
        [one] input
       *[other] inputs
    } with { $cases } cases.
check_answered = It answered { $answer }, and the right answer is { $right }.
check_answered_case = It answered { $answer } to case { $case }, and the right answer is { $right }.
check_still_running = It was still running after { $seconds } s by the clock.
check_still_waiting = It slept or waited for { $seconds } s, and had not finished.
check_still_computing = It had not finished after { $seconds } s of processor time.
check_over_memory = It passed { $limit } MB, the limit for { $problem }. Look for a queue or a set that never stops growing, or arrays far larger than the puzzle.
check_flooded = It printed over { $limit } MiB.
check_exit_status = It exited with status { $status }.
check_exit_signal = It was ended by signal { $signal }.
check_exit_memory = It touched memory that is not its own: look for an index outside an array, or endless recursion.
check_flaw_empty = It printed nothing.
check_flaw_few = It answered { $found } of { $cases } cases.
check_flaw_extra = Line { $line } is not an answer. Send debug prints to standard error, which a judge ignores.
check_flaw_malformed = Line { $line } should look like `{ $model }`.
check_no_proof = That is no proof: these were the inputs of seed { $seed }, and another seed tries others.
check_own_only = Only your own inputs were tried.
check_found = Found on input { $input } of seed { $seed }.
check_found_own = Found on input { $input } of your own.
check_right_but_slow = Right on all { $count } puzzles that finished, but too slow on this one.
check_right_but_untidy = Apart from the format, right on all { $count } puzzles that could be read.
check_shrunk = Shrunk from { $from } cells to { $to }.
check_slowest = The slowest run took { $seconds } s of processor time.
check_slowest_limit = The slowest run took { $seconds } s of processor time; { $problem } allows { $limit } s.
check_memory = It used at most { $peak } MB of memory, of { $limit } MB allowed.
check_note_input_file = Your program opens an input file. It was given the input there, but a judge would not allow it: read standard input before you submit.
check_note_output_file = Your program writes to a file, which a judge does not allow. Print only to standard output.
check_note_never_reads = Your program never read its standard input. If it opens input.txt, check its source file rather than a command, and it gets the input anyway.
check_note_erratic = A second run on this input gave another result. Look for memory that is read before it is set, or outside an array.
check_note_format = The format is wrong too. { $flaw }
check_note_package = Remove the `package` line before you submit.
check_note_class = Before you submit, name the class that has `main` `{ $name }`.
check_note_import_sys = SWEA refuses `import sys`. Read with `input()` before you submit.
check_note_visual_studio = Only Visual Studio has { $names }. Use standard C or C++ before you submit.
check_note_too_new = SWEA has { $version }, which refuses it: `{ $error }`
check_note_too_old = It was compiled as C++14, so choose that when you submit. { $version } refuses it: `{ $error }`
check_note_no_javascript = SWEA does not take JavaScript.
check_note_debug_prints = It prints more than its answers. Remove the debug prints before you submit.
check_note_large_array = The function at line { $line } has over 1 MB of local arrays, which is more stack than SWEA and Windows give. Make them global or `static`.
check_note_time = A run took { $seconds } s here, and the judge allows { $limit } s. Its machines may be slower than this one.
check_note_estimate = 50 cases may take about { $seconds } s, if a quarter are of the largest size, and the judge allows { $limit } s.
check_note_no_break_space = Line { $line } has a special space that looks like an ordinary one, as in code copied from a web page. Type the spaces again.
check_note_cpp_in_c = This is C++, so rename the file to end in `.cpp`.
check_note_new_java = A `main` with no parameters needs JDK 25 or later.
check_note_cut_short = The program is slow, so a time cap left some random inputs untried. Another machine may get further.
check_note_guessed_problem = { $problem } is a guess, from { $basis ->
        [name] its name
        [class] the rest of the class
       *[program] its source and its runs
    }. If it solves another problem, give the game and the moves.

## check: the counterexample and the printed boards

check_input = Input
check_expected_output = Expected output
check_your_output = Your output
check_your_errors = Your standard error
check_best_line = A best line
check_notes = Notes
check_details = Measured
check_printed_boards = Printed boards
check_before = before
check_printed = printed
check_expected = expected
check_nothing = (nothing)
check_more_lines = ({ $count } more { $count ->
        [one] line
       *[other] lines
    })
check_trace_offer = To be shown the cell that goes wrong, print the board to standard error after each move, and check again.
check_trace_offer_code = To be shown the cell that goes wrong, put these lines after each move, with your own names, and check again.
check_trace_legal = All { $count } boards that it printed for this input can be reached by legal moves. Look at which moves are tried, and at how the best is kept.
check_trace_bad = This is the first board that no legal move explains. The nearest move, { $mv }, differs in { $count } { $count ->
        [one] cell
       *[other] cells
    }.
check_trace_turned = The boards are shown turned, as your program printed them.

## check: leads

check_look_at = Look at { $topic }.
check_acts_as_if = It answers as if { $mistake }.
check_look_at_line = Look at line { $line }: `{ $code }`.
check_busy_at = It spends the most time at line { $line }: `{ $code }`.
check_error = The error is `{ $error }`.
check_stack_trace = The stack trace of this run names the error.
check_hangs = { $count ->
        [0] It did not finish even this tiny puzzle.
        [one] It did not finish this small puzzle, yet it quickly finished one that is no smaller.
       *[other] It did not finish this small puzzle, yet it quickly finished { $count } that are no smaller.
    }
check_unread = It answered without reading the puzzle.
check_unread_advice = A sample input may have been left in the code, in place of standard input.
check_end_of_input_advice = It reads on after its last answer. A judge sends nothing more, not even Enter.
check_index_advice = An index leaves its array: check it against both ends before it is used, and that rows and columns are not swapped.
check_recursion_advice = The recursion does not end: a call must use up a move, or remove a brick, before it makes the next.
check_stack_advice = Its local arrays overflow the stack. Make them global or `static`.
check_overflow = A build with the sanitizers saw it go outside an array on this input, and not on the puzzles tried that it gets right.
check_search_advice = { $kind ->
        [seen] A board that is met again with more moves left must be searched again. Keep the depth in the visited set too.
        [idle] A move that changes nothing ends only its own branch. Use `continue`, not `break` or `return`.
        [behind] A board that is behind now can still end ahead. Drop it only if it cannot beat the best in the moves that are left.
        [stuck] Update the best at the start of every call, so that a board that never moves or merges counts too.
        [replaced] Compare each result with the best so far, and keep the better.
        [copy] Each branch must start from its own deep copy of the board.
       *[sequences] Any move may follow any other, itself included, so try every sequence.
    }
check_no_lead = There is no clear cause. It failed { $wrong } of { $total } puzzles, and no known mistake or pattern accounts for them.
check_see_boards = One of the boards that it printed breaks the rules.
check_same_answers = A program with this mistake gives the same answer here, and { $count } of the { $total } wrong answers that were seen. On new puzzles that it gets wrong, the two agreed { $fresh_count } times of { $fresh_total }.
check_others_remain = That leaves { $count } of its { $total } wrong answers unexplained, so there may be more to mend.
check_failed_only_on = It failed only on { $puzzles }.
check_pattern_counts = That holds for every failure that was seen: { $failures }, beside { $right } right answers.
check_constant = It answered { $answer } to every puzzle.
check_constant_advice = The search may never reach the line that updates the best, or the best may start at a value that nothing beats.
check_too_high = Every wrong answer was too high, and { $count } of them higher than any number of moves can make.
check_too_low = Every wrong answer was too low, and { $count } of them lower than a tile that the board starts with.
check_changes_alone = Of { $total } failures that came after another case, { $wrong } changed when the case was run by itself.
check_need_direction = It answered too low only on boards that need a move { $direction }.
check_with_one_cell = boards of one cell
check_with_width = { $game ->
        [bricks] walls at least { $least } wide
       *[other] boards with a side of { $least } or more
    }
check_with_height = walls at least { $least } high
check_with_wider = walls that are wider than they are high
check_with_higher = walls that are higher than they are wide
check_with_answer = puzzles whose answer is { $least } or more
check_with_early_clear = walls that can be cleared with a marble to spare
check_topic_direction = one direction ({ $direction })
check_topic = { $topic ->
        [gap] gaps
        [merge] merging
        [tiles-gained] tiles that appear
        [tiles-lost] tiles that vanish
        [depth] the number of moves or marbles
        [search] the search
        [size] sizes
        [edge] the edges
        [reach] the blast's reach
        [chain] chains
        [gravity] gravity
        [early-clear] walls cleared early
        [crash] the crash
        [input] how the input is read
        [hang] the loops
        [overflow] the arrays
       *[between-cases] what is left between cases
    }
check_advice = { $topic ->
        [gap] { $game ->
                [bricks] A blast passes over empty cells.
               *[other] Tiles slide first, so equal tiles merge however many empty cells lie between them.
            }
        [merge] Neighbours merge from the wall outward, and each tile merges at most once in a move.
        [tiles-gained] A cell may keep its old tile after a move, or tiles that are not equal neighbours may merge.
        [tiles-lost] A move may drop a tile, or the best may miss tiles that never merged.
        [depth] Count the levels of the recursion.
        [search] Each branch must start from its own copy of the board, and every sequence of moves must be tried.
        [size] Check the lengths of arrays, which bound each loop uses, and the value that the best starts at.
        [edge] Check the bounds of each loop at index 0 and at the last index.
        [reach] A brick of value v breaks v - 1 cells each way.
        [chain] Every brick that a blast hits is removed, and explodes with its own value.
        [gravity] After each marble, every brick in every column falls as far as it can, in the same order.
        [early-clear] When no brick is left, the answer is 0 even if marbles remain.
        [between-cases] Reset the best, and every global array and queue, for each case.
        [crash] Run it on this input, and look at the values that are used there.
        [input] { $game ->
                [bricks] The input is T, and then for each case a line `N W H` and H rows of W numbers.
               *[other] The input is N, and then N rows of N numbers.
            }
        [hang] Some loop never ends: check that each pass moves its index on, or takes from its queue.
       *[other] Compare the code for that direction with the code for its opposite.
    }

## check: the known mistakes, each to follow "if"

check_only = { $mistake }, only when moving { $direction }
check_only_two = { $mistake }, only when moving { $first } or { $second }
check_edge = { $side ->
        [left] the first column
        [right] the last column
        [up] the top row
       *[down] the bottom row
    }
check_if_no_slide = no move went { $direction }
check_if_no_axis = { $side ->
        [left] no move went left or right
       *[up] no move went up or down
    }
check_if_no_gap_merge = equal tiles did not merge across a gap
check_if_one_cell = tiles slid one cell, not all the way
check_if_never_slides = tiles merged in place and never slid
check_if_leaves_gap = tiles did not slide into the gap that a merge leaves
check_if_merges_again = a merged tile merged again in the same move
check_if_far_side = three equal tiles merged from the far side, not from the wall moved toward
check_if_over_tile = equal tiles merged with another tile between them
check_if_one_merge = a move made only one merge in each line
check_if_fixed_pairs = a tile that did not merge with the one ahead could not merge with the one behind
check_if_large_tiles = tiles of 128 and up never merged, as when Java compares Integer objects with ==
check_if_last_tile = the last tile of a line vanished unless it merged
check_if_merged_stays = a merge doubled one tile and left the other
check_if_old_tiles = the cells that a slide empties kept their old tiles
check_if_last_pair = a merge stopped one cell short of the end of a full line
check_if_edge_line = { $side ->
        [up] moves skipped the first row or column
       *[down] moves skipped the last row or column
    }
check_if_no_arm = no blast went { $direction }
check_if_no_blast = no brick exploded, as when its value is cleared before it is read
check_if_too_long = a brick of value v reached v cells, not v - 1
check_if_too_short = a brick of value v reached v - 2 cells, not v - 1
check_if_next_cell = a blast reached only the next cell
check_if_tips = a blast hit only its tips, not the cells on the way
check_if_stops_at_gap = a blast stopped at an empty cell
check_if_stops_at_broken = a blast stopped at a cell that is empty or has just been broken
check_if_stops_at_bomb = a blast stopped at the first brick that it set off
check_if_skips_edge = a blast never reached { $edge }
check_if_wraps = a blast wrapped round at index -1
check_if_no_chain = bricks broken by a blast did not explode in turn
check_if_short_chain = a chain ended after its second explosion
check_if_keeps_power = a brick exploded with the value of the one that hit it
check_if_bomb_stays = the brick that the marble set off was not itself removed
check_if_marble_edge = a marble never hit { $edge }
check_if_no_gravity = bricks did not fall
check_if_one_step = bricks fell one step, not through every gap below them
check_if_one_brick = only one brick fell into each gap
check_if_hit_column = bricks fell only in the column that the marble hit
check_if_top_row = bricks in the top row did not fall
check_if_copies_top = a brick that fell from the top row also stayed there
check_if_reverses = falling turned a column upside down
check_if_moves = the search made { $count ->
        [one] one move
       *[other] { $count } moves
    }
check_if_fewer_marbles = the search dropped one marble too few
check_if_more_marbles = the search dropped one marble too many
check_if_no_repeat = the same direction were never played twice in a row
check_if_no_reversal = a move were never followed by its opposite
check_if_no_reuse = no move could be chosen a second time
check_if_ascending = moves were tried in one order only
check_if_last_line = each line's result replaced the best, even a better one
check_if_greedy = the search took the move that looks best now
check_if_not_restored = the board were not restored between branches of the search
check_if_stuck = a board that cannot move were never recorded
check_if_only_merges = only tiles made by a merge counted toward the best
check_if_empty_column = the search gave up at the first empty column
check_if_early_clear = a wall cleared with marbles to spare were not recorded
check_if_early_clear_patched = a wall cleared with marbles to spare counted only when nothing else was recorded
check_if_seen_once = a position were searched only once, however many moves were left
check_if_idle_move = a move that changes nothing ended the loop over the moves
check_if_depth_best = a position were dropped for being no better than another at its depth
