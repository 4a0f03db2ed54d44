## The window. $game is `tiles` or `bricks`.

ui_name_pasted = Pasted
ui_name_link = Link
ui_name_test = Test cases
ui_name_random = Random, seed { $seed }
ui_name_level = { $grade }, seed { $seed }
ui_edited = { $name } (edited)
ui_cell = row { $row }, column { $column }
ui_empty_cell = { $cell }: empty
ui_count_moves = { $count } { $count ->
        [one] move
       *[other] moves
    }
ui_count_marbles = { $count } { $count ->
        [one] marble
       *[other] marbles
    }
ui_increase = Increase { $name }
ui_decrease = Decrease { $name }
ui_cancel = Cancel
ui_close = Close
ui_dismiss = Dismiss
ui_warning = Warning
ui_error = Error

## The toolbar

ui_menu_open = Open
ui_menu_examples = Examples
ui_menu_practise = Practise
ui_menu_save = Save
ui_menu_view = View
ui_mode_analyse = Analyse
ui_mode_edit = Edit
ui_undo = Undo
ui_redo = Redo
ui_help = Help
ui_switch_to_dark = Switch to the dark theme
ui_switch_to_light = Switch to the light theme
ui_open_file = Open a file…
ui_type_path = Type a path…
ui_paste = Paste
ui_new_puzzle_item = New puzzle…
ui_recent = Recent files
ui_save = Save the file
ui_save_as = Save as…
ui_save_plain = Save in the judge's format…
ui_export_item = Export a picture…
ui_copy_position = Copy this position
ui_copy_moves = Copy the moves
ui_copy_study = Copy with lines and notes
ui_copy_link = Copy link
ui_copy_answers = Copy all the answers
ui_hide_values = Hide move values
ui_show_values = Show move values
ui_count_from = Number rows and columns from { $first }
ui_theme = Theme
ui_theme_system = As the system
ui_theme_light = Light
ui_theme_dark = Dark
ui_language = Language
ui_language_system = The system's language
ui_language_name = English

## Above the board

ui_at_start = Start · { $state }
ui_after = After { $turns } · { $state }
ui_marble = Marble { $number } · { $stage }
ui_wave = wave { $wave } of { $waves } breaks { $count } { $count ->
        [one] brick
       *[other] bricks
    }
ui_rest_fall = the rest fall
ui_would_break = { $mv } breaks { $count ->
        [0] nothing
        [one] 1 brick in 1 wave
       *[other] { $count } bricks in { $waves } waves
    }
ui_would_merge = { $mv } merges { $count ->
        [0] nothing
        [one] 1 pair
       *[other] { $count } pairs
    }
ui_would_change_nothing = { $mv } changes nothing
ui_guide_tiles = Each side shows the best tile reachable that way.
ui_guide_bricks = Click a column. Each shows the fewest bricks that it can lead to.
ui_guide_slide = { $input ->
        [touch] Swipe, or tap an arrow.
       *[keys] Use the arrow keys, or swipe.
    }
ui_guide_drop = Click a column to drop a marble.
ui_guide_hidden = This puzzle has lines or notes. They are hidden until you analyse it.
ui_guide_test = Copy the input, run your program on it, and paste what it prints.
ui_floating = Some bricks are floating. They stay there until the first marble, and then fall.
ui_hint_is = Hint: play { $mv }.
ui_looking = Looking for the best line from here…
ui_no_moves_left = No moves are left. Step back, or allow more.
ui_nothing_improves = No line from here improves on this position.
ui_play = Play { $mv }
ui_play_best = { $play }, best
ui_swipe = Board to swipe
ui_drop_to_open = Drop to open

## The answer

ui_goal = { $game ->
        [tiles] Answer
       *[bricks] Answer: fewest bricks left
    }
ui_answer = Answer: { $value }
# These two stand on either side of the number of moves. Some languages need $game in the first.
ui_limit_before = { $game ->
       *[any] in up to
    }
ui_limit_after = { $game ->
        [tiles] move
       *[bricks] marble
    }{ $count ->
        [one] { "" }
       *[other] s
    }
ui_turns_name = { $game ->
        [tiles] moves
       *[bricks] marbles
    }
ui_proven = Proven: it takes { $turns }
ui_proven_no_move = Proven: no { $game ->
        [tiles] move
       *[bricks] marble
    } improves it
ui_value_proven = Proven to be the best value
ui_seeking_shorter = Seeking a shorter line
ui_maybe_shorter = A shorter line may exist
ui_searching = Searching…
ui_best_so_far = Best so far, not proven
ui_stopped = Stopped, not proven
ui_still_analysing = Still analysing…
ui_analysis_stopped = Analysis stopped
ui_stop = Stop
ui_resume = Resume
ui_progress = { $seconds } s · { $steps } steps
ui_stated_agrees = Your answer agrees
ui_stated_differs = Your answer, { $stated }, is wrong for { $turns }
ui_stated_missing = Your output has no answer for this case that can be read

## The line

ui_best_line = Best line
ui_line_so_far = Line so far
ui_your_line = Your line
ui_variation = Variation
ui_column_now = { $game ->
        [tiles] tile
       *[bricks] bricks
    }
ui_column_best = best
ui_line_tip = The position after each move, and the best result still reachable from it
ui_start = Start
ui_move = Move { $number }: { $mv }
ui_mistake = { $mv }, a mistake: the best result goes from { $before } to { $after }
ui_or = or
ui_alternative = Variation at move { $number }: { $mv }
ui_with_notes = { $variation }, with notes
ui_variation_menu = This line
ui_promote = Make this the main line
ui_delete_from_here = Delete from this move on
ui_note = Note
ui_note_hint = { $number ->
        [0] Add a note on the puzzle
       *[other] Add a note on move { $number }
    }
ui_hint = Hint
ui_hint_tip = Point out the best move from here (H)
ui_follow_best = Follow the best line
ui_follow_best_tip = Play the best moves from here (B)
ui_go_to_start = Go to the start
ui_step_back = Step back
ui_play_line = Play the line
ui_pause = Pause
ui_step_forward = Step forward
ui_go_to_end = Go to the end
ui_step_wave = Step one wave
ui_place_in_line = Place in the line
ui_speed = Speed: { $speed }×
ui_plot_title = Best result by { $game ->
        [tiles] moves
       *[bricks] marbles
    }
ui_plot_legend = dashed: yours
ui_plot_values = { $title }, from none: { $values }

## The cases

ui_files = Files
ui_case = case
ui_count_cases = { $count } { $count ->
        [one] case
       *[other] cases
    }
ui_count_answered = { $count } answered
ui_count_differing = { $count } { $count ->
        [one] differs
       *[other] differ
    }
ui_next_differing = Go to the next case where your answer is wrong
ui_case_answer = Case { $case }: { $value }
ui_case_wrong = { $answer }, but yours is { $stated }
ui_yours = yours { $stated }
ui_wrong = wrong
ui_case_unanswered = { $answer }, but yours is missing
ui_unanswered = missing
ui_all_agree = All agree

## Practice

ui_practise_this = Try this puzzle unaided
ui_grade_easy = Easy
ui_grade_medium = Medium
ui_grade_hard = Hard
ui_grade_expert = Expert
ui_target_heading = { $game ->
        [tiles] Make this tile
       *[bricks] Leave this many bricks
    }
ui_target = Target: { $value }
ui_turns_left = { $turns } left
ui_solved = Solved!
ui_solved_in = Solved in { $turns }
ui_score = Solved at this grade: { $solved }. In a row with no hint: { $streak }.
ui_grade_solved = { $turns } · { $count } solved
ui_solved_with = { $hints ->
        [0] You found it with no hints.
        [one] You found it with 1 hint.
       *[other] You found it with { $hints } hints.
    }
ui_not_solved = Not solved yet
ui_guide_stuck = No move is left. Take one back, or start again.
ui_move_not_counted = That move changes nothing, so it does not count.
ui_out_of_reach = The target is out of reach from here. Take a move back.
ui_take_back = Take back
ui_start_again = Start again
ui_give_up = Give up and analyse
ui_skip = Skip
ui_next_puzzle = Next puzzle
ui_see_analysis = See the analysis

## Editing

ui_editing = Editing { $cell }
ui_guide_edit = { $input ->
        [touch] Choose a brush below, and drag to paint.
       *[keys] Drag to paint, right-click to erase, or use the arrow keys and type.
    }
ui_guide_edit_later = A change makes this position a new case, and leaves the old one as it is.
ui_new_case = This position is now a case of its own.
ui_canvas = Cells to paint
ui_brush = Brush { $value }
ui_eraser = Eraser
ui_size = size
ui_width = width
ui_height = height
ui_clear_board = Clear the board
ui_edit_start = Edit the start
ui_let_fall = Let them fall
ui_cases_heading = Cases
ui_add_case = Add
ui_duplicate_case = Duplicate
ui_delete_case = Delete
ui_as_text = As text
ui_puzzle_as_text = Puzzle as text
ui_text_fault = Line { $line }: { $cause }.
ui_second_puzzle = a second puzzle starts here, but this text is one case
ui_drop_draft = Drop this draft
ui_not_changed = Not changed: { $cause }.
ui_refused_at = At { $cell }: { $cause }.
ui_new_puzzle = New puzzle
ui_game = Game
ui_problems = { $game ->
        [tiles] BOJ 12100, 12094
       *[bricks] SWEA 5656
    }
ui_density = Density
ui_seed = Seed
ui_seed_note = The same seed gives the same puzzle. At 0% it is empty.
ui_seed_wrong = The seed must be a whole number.
ui_create = Create
ui_no_puzzle_made = No puzzle was made: { $cause }.

## Comparing boards

ui_same_size = It has the size of the position before.
ui_compare = Compare them
ui_cells_differ = { $count ->
        [0] Every cell agrees
        [one] 1 cell differs
       *[other] { $count } cells differ
    }
ui_bad_move = After { $mv }, { $count ->
        [one] 1 cell is
       *[other] { $count } cells are
    } wrong
ui_difference = At { $cell }: yours is { $found }, expected { $expected }
ui_before = Before
ui_found = Yours
ui_expected = Expected
ui_back_to_board = Back to the board
