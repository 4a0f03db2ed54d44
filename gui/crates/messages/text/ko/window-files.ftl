## The window: opening and pasting

ui_title_open = 파일 열기
ui_filter_puzzles = 퍼즐
ui_filter_all = 모든 파일
ui_path = 파일 경로
ui_path_hint = 경로를 입력하거나 붙여넣으세요
ui_paste_hint = 퍼즐, 링크, 순서 또는 내 프로그램의 출력
ui_use_text = 이 내용 쓰기
ui_opening = 여는 중…
ui_open_it = 이 파일 열기
ui_cannot_open = { $name } 파일을 열 수 없습니다: { $cause }.
ui_file_too_large = 창에서는 { $limit } MiB까지만 열 수 있습니다. `tilefall solve`에는 크기 제한이 없습니다
ui_too_many_cases = 창에서는 케이스를 { $limit }개까지만 열 수 있습니다. `tilefall solve`에는 개수 제한이 없습니다
ui_one_file = 열지 않은 파일이 있습니다. 하나씩 놓거나, 입력 파일과 그 출력 파일을 함께 놓으세요.
ui_problem = { $name }, { $line }번째 줄 { $column }번째 글자: { $cause }.
ui_cases_shown = { $count ->
        [0] 보드는 그대로 두었습니다.
       *[other] 그 앞의 케이스 { $count }개만 열었습니다.
    }
ui_open_cases = 앞의 케이스 { $count }개 열기
ui_mend_text = 내용 고치기…
ui_more_warnings = 나머지 { $count }개는 `tilefall solve`로 볼 수 있습니다.
ui_damaged_comment = { $name }, { $line }번째 줄: 순서나 메모를 담은 주석이 손상되었거나 퍼즐과 맞지 않아 건너뛰었습니다.
ui_read_as = { PARTICLE($game, "으로") } 읽기
ui_could_be_wall = 2048로 읽었지만 벽돌 깨기일 수도 있습니다.
ui_open_as_puzzle = 퍼즐로 열기
ui_could_be_output = 퍼즐로 열었지만 답을 붙여 넣은 것일 수도 있습니다.
ui_use_as_output = 내 출력으로 쓰기
ui_pasted_moves = 내 순서에 추가했습니다 ({ $line }).
ui_pasted_too_many = 내 순서에 추가했습니다 ({ $line }). 지금 한도는 { $allowed }이므로, 나머지는 한도를 늘려야 보입니다.
ui_pasted_answers = 내 출력을 정답과 비교했습니다.
ui_format_fault = 출력 형식이 틀렸습니다. { $flaw }
ui_extra_line = { $line }번째 줄은 답이 아닙니다. 내 프로그램이 출력한 줄이라면 채점에서 틀립니다.
ui_link_damaged = 링크가 손상되었거나 잘렸습니다. 보드는 그대로 두었습니다.
ui_link_other_version = 다른 버전의 tilefall에서 만든 링크입니다. 보드는 그대로 두었습니다.
ui_link_too_large = 링크에 담기에는 너무 큽니다. 파일을 이용해 주세요.

## Copying

ui_copied_position = 지금 보드를 문제의 입력 형식으로 복사했습니다.
ui_copied_moves = 순서를 복사했습니다.
ui_copy_by_hand = 브라우저가 자동 복사를 막았습니다. 아래 내용을 선택해서 직접 복사해 주세요.
ui_no_moves_to_copy = 복사할 순서가 없습니다.
ui_copied_study = 퍼즐을 순서, 메모와 함께 복사했습니다.
ui_copied_link = 이 퍼즐과 순서를 담은 링크를 복사했습니다.
ui_copied_link_to_paste = 링크를 복사했습니다. tilefall에 붙여넣으면 이 퍼즐과 순서가 열립니다.
ui_copied_answers = 정답 { $count }개를 문제의 출력 형식으로 복사했습니다.
ui_answer_not_ready = { $case }번 케이스의 정답이 아직 확정되지 않아 복사하지 않았습니다.

## Saving

ui_title_save = 다른 이름으로 저장
ui_title_save_plain = 문제의 입력 형식으로 저장
ui_save_there = 여기에 저장
ui_saved = { $name } 파일에 저장했습니다.
ui_downloading = { $name } 파일의 다운로드를 요청했습니다.
ui_saved_nothing = 그 퍼즐이 더 이상 열려 있지 않아 저장하지 않았습니다.
ui_cannot_save = { $name } 파일에 저장할 수 없습니다: { $cause }.
ui_overwrite_title = “{ $name }” 파일을 덮어쓸까요?
ui_overwrite = 덮어쓰기
ui_another_name = 다른 이름 쓰기…
ui_loss_everything = 이미 있는 파일입니다. 안에 든 내용이 모두 바뀝니다.
ui_loss_outside_changes = 다른 프로그램이 이 파일을 고쳤습니다. 그 내용이 사라집니다.
ui_loss_unread_text = 읽지 못한 부분이 있습니다. 그 부분이 사라집니다.
ui_loss_other_text = 퍼즐과 순서, 메모만 문제의 입력 형식으로 저장합니다. 파일의 원래 형식과 주석, 답은 사라집니다.
ui_title_export = 그림으로 내보내기
ui_export_what = 범위
ui_export_position = 지금 보드
ui_export_line = 처음부터 끝까지
ui_export_format = 형식
ui_export_note = PNG와 SVG는 보드를 차례대로 나란히 놓고, GIF는 차례대로 재생합니다.
ui_export = 내보내기
ui_exporting = 그림을 그리는 중…
ui_missing_glyph = { $letter }처럼 글꼴에 없는 문자는 그림에 네모로 나옵니다. SVG에는 그대로 남습니다.

## What is stored

ui_preferences_damaged = 설정이 손상되어 기본값을 씁니다. 예전 설정은 { $name } 이름으로 남겨 두었습니다.
ui_preferences_not_kept = 설정을 저장할 수 없습니다: { $cause }.
ui_work = 최근 작업
ui_work_item = 최근 작업…
ui_work_intro = 붙여넣거나 고친 내용은 파일로 저장하거나 직접 지울 때까지 여기에 남습니다.
ui_work_open = { $name } 열기
ui_work_delete = { $name } 삭제
ui_work_undelete = { $name } 되살리기
ui_work_deleted = 삭제됨
ui_work_deleted_on_show = 지금 열려 있는 작업은 더 이상 보관되지 않습니다. 고치면 다시 보관합니다.
ui_work_not_kept = 보관 안 됨: 저장하거나 다른 작업을 지우세요
ui_work_gone = 다른 창에서 그 작업을 고쳤거나 지웠습니다.
ui_last_work = 마지막 작업: “{ $name }”
ui_continue = 이어서 하기
ui_undo_returns = “{ $name }” 작업은 남아 있습니다. 실행 취소로 돌아갈 수 있습니다.
ui_redo_returns = 다시 실행하면 “{ $name }” 작업으로 돌아갑니다.
ui_age_unknown = 이전 버전의 작업
ui_age_now = 방금
ui_age_minutes = { $count }분 전
ui_age_hours = { $count }시간 전
ui_age_days = { $count }일 전
ui_name_not_kept = { $name } (보관 안 됨)
ui_not_kept = 작업을 보관할 수 없습니다: { $cause }. 이 창을 닫으면 사라지니, 파일로 저장하거나 다른 작업을 지워 주세요.
ui_storage_full = 저장 공간이 가득 찼습니다
ui_storage_denied = 저장 공간을 쓸 권한이 없습니다
ui_storage_failed = 저장 공간을 쓸 수 없습니다
ui_closing_title = 보관하지 못한 작업이 있습니다
ui_closing_loses = 지금 닫으면 사라집니다. 파일로 저장하거나, 다른 작업을 지워 공간을 만들어 주세요.
ui_closes_after_export = 그림을 저장하고 나면 창이 닫힙니다.
ui_close_anyway = 그래도 닫기

## When the window does not open

ui_no_display = 창을 열 디스플레이가 없습니다. `tilefall solve FILE`로 여기서 답을 볼 수 있습니다
ui_no_keyboard_library = 창을 열려면 libxkbcommon-x11 라이브러리(Debian과 Ubuntu에서는 libxkbcommon-x11-0 패키지)가 필요합니다. `tilefall solve FILE`로 여기서 답을 볼 수 있습니다
ui_no_window = 창을 열지 못했습니다({ $cause }). `tilefall solve FILE`로 여기서 답을 볼 수 있습니다
