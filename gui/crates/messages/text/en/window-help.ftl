## The window's examples

ui_example_slide = Slide and merge
ui_lesson_slide = Every tile slides as far as it can, and equal tiles that meet become their double.
ui_example_once = One merge a move
ui_lesson_once = A tile made by a merge does not merge again in that move: 4 4 8 gives 8 8, not 16.
ui_example_three = Three in a row
ui_lesson_three = Of three equal tiles, the two nearest the wall that they move toward merge.
ui_example_gaps = Merging across gaps
ui_lesson_gaps = Empty cells do not keep equal tiles apart. A different tile between them does.
ui_example_stuck = A stuck board
ui_lesson_stuck = When no move changes anything, the answer is the largest tile already there.
ui_example_chain = A chain reaction
ui_lesson_chain = A brick of value v breaks all within v − 1 cells in a cross, and those break others.
ui_example_blast = Blasts cross gaps
ui_lesson_blast = Empty cells do not stop a blast: it reaches the far tower.
ui_example_dig = Dig first
ui_lesson_dig = The marble that breaks the most now is not the best. Here it pays to dig.
ui_example_fall = Falling into range
ui_lesson_fall = Bricks fall when the chain has ended, which can line them up for the next marble.
ui_example_clear = Cleared early
ui_lesson_clear = A wall can be gone before the marbles are. The answer is then 0.

## Rules and keys

ui_help_title = Rules and keys
ui_rules_tiles = A move slides every tile as far as it goes. Equal tiles that meet merge into their double, pairing up from the wall moved toward, once a move. No tile is added. The answer is the largest tile that the moves can make.
ui_rules_bricks = A marble breaks the top brick of its column. A breaking brick of value v breaks every brick within v − 1 cells up, down, left and right, across gaps, and those break others. Then all bricks fall. The answer is the fewest bricks left.
ui_reading_title = Reading the board
ui_reading = The number at each side or above each column is the best result still reachable through that move; the best are outlined. A value with ≥ or ≤ has been reached, but is not proven to be the best. K stands for 1024, and M for 1024 K.
ui_pasting_title = Pasting
ui_pasting = Paste a puzzle or a link to open it, or moves to add them as a line. Paste your program's output to see which cases differ, or a board that it printed to compare it with the position on show.
ui_key_arrows = Slide; or aim, and Down drops
ui_key_play = Play or pause
ui_key_step = Step back, step forward
ui_key_ends = Go to the start, the end
ui_key_wave = Step one wave of a blast
ui_key_speed = Slower, faster
ui_key_advice = Hint, follow the best line
ui_key_values = Hide move values, try unaided
ui_key_moves = Fewer or more moves
ui_key_cases = Previous, next case
ui_key_escape = Close a notice, or stop a search
ui_key_edit = Edit: arrows, digits, Enter, Delete
ui_key_undo = Undo, redo
ui_key_open = Open a file, type its path
ui_key_new = New random or empty puzzle
ui_key_save = Save, export a picture
ui_key_copy = Copy the position, the moves
ui_key_copy_more = Copy with notes, a link, the answers
ui_key_zoom = Zoom out, zoom in
ui_key_tab = Any control; Esc returns to the board
