## The window: opening and pasting

ui_title_open = Open a file
ui_filter_puzzles = Puzzles
ui_filter_all = All files
ui_path = Path
ui_path_hint = Type or paste a path
ui_paste_hint = A puzzle, a link, moves or your output
ui_use_text = Use this text
ui_opening = Opening…
ui_open_it = Open it
ui_cannot_open = Cannot open { $name }: { $cause }.
ui_file_too_large = it is over the window's limit of { $limit } MiB; `tilefall solve` takes any size
ui_too_many_cases = it is over the window's limit of { $limit } cases; `tilefall solve` takes any number
ui_one_file = Not all of the files were opened. Drop one at a time, or an input with its output.
ui_problem = { $name }, line { $line }, column { $column }: { $cause }.
ui_cases_shown = { $count ->
        [0] The board is unchanged.
        [one] Only the case before it is shown.
       *[other] Only the { $count } cases before it are shown.
    }
ui_open_cases = Open { $count ->
        [one] the case
       *[other] the { $count } cases
    } before it
ui_mend_text = Mend the text…
ui_more_warnings = `tilefall solve` lists { $count } more.
ui_damaged_comment = { $name }, line { $line }: this study comment is damaged or does not fit its puzzle, so it is left out.
ui_read_as = Read as { $game }
ui_could_be_wall = This was read as 2048, but it could be a wall.
ui_open_as_puzzle = Open it as a puzzle
ui_could_be_output = This was opened as a puzzle, but it could be answers.
ui_use_as_output = Use it as my output
ui_pasted_moves = Added a line of { $line }.
ui_pasted_too_many = Added a line of { $line }. It goes past the limit of { $allowed }, so raise that to see the rest.
ui_pasted_answers = Compared your output with the answers.
ui_format_fault = The judge would refuse this format. { $flaw }
ui_extra_line = Line { $line } is not an answer. If your program prints it, the judge would refuse the output.
ui_link_damaged = This link is damaged or cut short. The board is unchanged.
ui_link_other_version = This link is from another version of tilefall. The board is unchanged.
ui_link_too_large = That is too much for a link. Use a file instead.

## Copying

ui_copied_position = Copied this position in the judge's format.
ui_copied_moves = Copied the moves.
ui_copy_by_hand = The browser did not let tilefall copy this. Select it and copy it yourself.
ui_no_moves_to_copy = There are no moves to copy.
ui_copied_study = Copied the puzzle with its lines and notes.
ui_copied_link = Copied a link to this puzzle and its lines.
ui_copied_link_to_paste = Copied a link. Pasting it into tilefall opens this puzzle and its lines.
ui_copied_answers = Copied { $count ->
        [one] the answer
       *[other] { $count } answers
    } as the judge expects.
ui_answer_not_ready = Nothing was copied: the answer to case { $case } is not proven yet.

## Saving

ui_title_save = Save as
ui_title_save_plain = Save in the judge's format
ui_save_there = Save there
ui_saved = Saved { $name }.
ui_downloading = Sent { $name } to the browser's downloads.
ui_saved_nothing = Nothing was saved, as that puzzle is no longer open.
ui_cannot_save = Cannot save { $name }: { $cause }.
ui_overwrite_title = Overwrite “{ $name }”?
ui_overwrite = Overwrite
ui_another_name = Use another name…
ui_loss_everything = It exists already, and all that it holds would be replaced.
ui_loss_outside_changes = Another program has changed it, and those changes would be lost.
ui_loss_unread_text = Part of it could not be read, and that part would be lost.
ui_loss_other_text = Only puzzles, lines and notes are written, in the judge's form. Its layout, its comments and its answers would be lost.
ui_title_export = Export a picture
ui_export_what = Show
ui_export_position = This position
ui_export_line = Whole line
ui_export_format = Format
ui_export_note = PNG and SVG set a line's positions side by side. GIF plays them.
ui_export = Export
ui_exporting = Drawing the picture…
ui_missing_glyph = The picture has a box for { $letter } and for any other character that its fonts lack. SVG keeps them.

## What is stored

ui_preferences_damaged = The preferences were damaged, so the defaults are in use. The old ones are kept as { $name }.
ui_preferences_not_kept = Preferences will not be kept: { $cause }.
ui_work = Recent work
ui_work_item = Recent work…
ui_work_intro = All that you paste or change is kept here, until you save it to a file or delete it.
ui_work_open = Open { $name }
ui_work_delete = Delete { $name }
ui_work_undelete = Bring back { $name }
ui_work_deleted = Deleted
ui_work_deleted_on_show = What is on show is no longer stored. A change stores it again.
ui_work_not_kept = Not kept: save it, or delete other work
ui_work_gone = Another window has changed or deleted that work.
ui_last_work = Your last work was “{ $name }”.
ui_continue = Continue
ui_undo_returns = “{ $name }” is kept. Undo returns to it.
ui_redo_returns = Redo returns to “{ $name }”.
ui_age_unknown = From an earlier version
ui_age_now = Just now
ui_age_minutes = { $count } min ago
ui_age_hours = { $count } h ago
ui_age_days = { $count ->
        [one] A day
       *[other] { $count } days
    } ago
ui_name_not_kept = { $name } (not kept)
ui_not_kept = Your work cannot be stored: { $cause }. It lasts only while this window is open, so save it or delete other work.
ui_storage_full = the storage is full
ui_storage_denied = tilefall is not allowed to use the storage
ui_storage_failed = the storage cannot be used
ui_closing_title = Some work is not kept
ui_closing_loses = It could not be stored, and would be lost. Save it to a file, or delete other work to make room.
ui_closes_after_export = The window closes when it is saved.
ui_close_anyway = Close anyway

## When the window does not open

ui_no_display = there is no display to open the window on, but `tilefall solve FILE` prints the answers here
ui_no_keyboard_library = the window needs the library libxkbcommon-x11 (the package libxkbcommon-x11-0 on Debian and Ubuntu), but `tilefall solve FILE` prints answers here
ui_no_window = the window did not open ({ $cause }), but `tilefall solve FILE` prints the answers here
