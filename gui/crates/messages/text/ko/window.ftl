## The window. $game is `tiles` or `bricks`.

ui_name_pasted = 붙여넣은 퍼즐
ui_name_link = 링크
ui_name_test = 테스트 케이스
ui_name_random = 무작위, 시드 { $seed }
ui_name_level = { $grade }, 시드 { $seed }
ui_edited = { $name } (수정됨)
ui_cell = { $row }행 { $column }열
ui_empty_cell = { $cell }: 빈칸
ui_count_moves = 이동 { $count }번
ui_count_marbles = 구슬 { $count }개
ui_increase = { $name } 늘리기
ui_decrease = { $name } 줄이기
ui_cancel = 취소
ui_close = 닫기
ui_dismiss = 알림 닫기
ui_warning = 경고
ui_error = 오류

## The toolbar

ui_menu_open = 열기
ui_menu_examples = 예제
ui_menu_practise = 연습
ui_menu_save = 저장
ui_menu_view = 보기
ui_mode_analyse = 분석
ui_mode_edit = 편집
ui_undo = 실행 취소
ui_redo = 다시 실행
ui_help = 도움말
ui_switch_to_dark = 어두운 테마로 바꾸기
ui_switch_to_light = 밝은 테마로 바꾸기
ui_open_file = 파일 열기…
ui_type_path = 파일 경로 입력…
ui_paste = 붙여넣기
ui_new_puzzle_item = 새 퍼즐…
ui_recent = 최근 파일
ui_save = 파일 저장
ui_save_as = 다른 이름으로 저장…
ui_save_plain = 문제의 입력 형식으로 저장…
ui_export_item = 그림으로 내보내기…
ui_copy_position = 지금 보드 복사
ui_copy_moves = 순서 복사
ui_copy_study = 순서, 메모와 함께 복사
ui_copy_link = 링크 복사
ui_copy_answers = 정답 모두 복사
ui_hide_values = 선택별 결과 숨기기
ui_show_values = 선택별 결과 보이기
ui_count_from = 행과 열을 { $first }부터 세기
ui_theme = 테마
ui_theme_system = 시스템 설정대로
ui_theme_light = 밝게
ui_theme_dark = 어둡게
ui_language = 언어 (Language)
ui_language_system = 시스템 언어
ui_language_name = 한국어

## Above the board

ui_at_start = 시작 · { $state }
ui_after = { $turns } 후 · { $state }
ui_marble = { $number }번째 구슬 · { $stage }
ui_wave = 연쇄 { $wave }/{ $waves }단계, 벽돌 { $count }개 깨짐
ui_rest_fall = 남은 벽돌이 떨어집니다
ui_would_break = { $mv }: { $count ->
        [0] 깨지는 벽돌이 없습니다
       *[other] { $waves }단계에 걸쳐 벽돌 { $count }개가 깨집니다
    }
ui_would_merge = { $mv }: { $count ->
        [0] 합쳐지는 블록이 없습니다
       *[other] { $count }쌍이 합쳐집니다
    }
ui_would_change_nothing = { $mv }: 아무것도 바뀌지 않습니다
ui_guide_tiles = 화살표 옆 숫자는 그 방향으로 이동했을 때의 정답입니다.
ui_guide_bricks = 열을 누르면 구슬을 쏩니다. 열 위의 숫자는 그 열에 쐈을 때의 정답입니다.
ui_guide_slide = { $input ->
        [touch] 보드를 밀거나 화살표를 누르세요.
       *[keys] 방향키를 누르거나 보드를 밀어 보세요.
    }
ui_guide_drop = 열을 누르면 구슬을 쏩니다.
ui_guide_hidden = 이 퍼즐에는 기록한 순서나 메모가 있습니다. 분석으로 넘어가면 보입니다.
ui_guide_test = 입력을 복사해 내 프로그램에 넣고, 나온 출력을 붙여 넣으세요.
ui_floating = 공중에 뜬 벽돌이 있습니다. 첫 구슬을 쏠 때까지 그대로 있다가 떨어집니다.
ui_hint_is = 힌트: 다음은 { $mv }입니다.
ui_looking = 여기서부터 최적 순서를 찾는 중…
ui_no_moves_left = 남은 횟수가 없습니다. 뒤로 가거나 횟수를 늘려 보세요.
ui_nothing_improves = 여기서는 어떻게 해도 답이 더 좋아지지 않습니다.
ui_play = { $mv } 선택
ui_play_best = { $play }, 최적
ui_swipe = 밀어서 이동하는 보드
ui_drop_to_open = 여기에 놓으면 열립니다

## The answer

ui_goal = { $game ->
        [tiles] 정답
       *[bricks] 정답: 남은 벽돌의 최소 개수
    }
ui_answer = 정답: { $value }
ui_limit_before = { $game ->
        [tiles] 최대
       *[bricks] 구슬
    }
ui_limit_after = { $game ->
        [tiles] 번 이동
       *[bricks] 개까지
    }
ui_turns_name = { $game ->
        [tiles] 이동 횟수
       *[bricks] 구슬 수
    }
ui_proven = 정답 확정 · { PARTICLE($turns, "이면") } 도달
ui_proven_no_move = 정답 확정 · { $game ->
        [tiles] 이동해도
       *[bricks] 구슬을 쏘아도
    } 그대로
ui_value_proven = 정답 확정
ui_seeking_shorter = 더 짧은 순서를 찾는 중
ui_maybe_shorter = 더 짧은 순서가 있을 수 있음
ui_searching = 탐색 중…
ui_best_so_far = 지금까지 찾은 값, 확정 전
ui_stopped = 멈춤, 확정 전
ui_still_analysing = 아직 분석 중…
ui_analysis_stopped = 분석 멈춤
ui_stop = 멈추기
ui_resume = 계속하기
ui_progress = { $seconds }초 · 탐색 { $steps }회
ui_stated_agrees = 맞았습니다
ui_stated_differs = 틀렸습니다: 내 답은 { $stated } ({ $turns } 기준)
ui_stated_missing = 내 출력에서 이 케이스의 답을 읽을 수 없습니다

## The line

ui_best_line = 최적 순서
ui_line_so_far = 찾은 순서
ui_your_line = 내 순서
ui_variation = 다른 순서
ui_column_now = { $game ->
        [tiles] 블록
       *[bricks] 벽돌
    }
ui_column_best = 최적
ui_line_tip = 한 번 진행할 때마다의 상태와, 거기서 얻을 수 있는 최적의 결과입니다
ui_start = 시작
ui_move = { $number }번째: { $mv }
ui_mistake = { $mv }, 실수: 최적의 결과가 { $before }에서 { PARTICLE($after, "으로") } 나빠집니다
ui_or = 또는
ui_alternative = { $number }번째의 다른 선택: { $mv }
ui_with_notes = { $variation }, 메모 있음
ui_variation_menu = 순서 관리
ui_promote = 기본 순서로 정하기
ui_delete_from_here = 여기부터 지우기
ui_note = 메모
ui_note_hint = { $number ->
        [0] 이 퍼즐에 메모 남기기
       *[other] { $number }번째에 메모 남기기
    }
ui_hint = 힌트
ui_hint_tip = 여기서 최적의 선택을 알려 줍니다 (H)
ui_follow_best = 최적 순서 따라가기
ui_follow_best_tip = 여기서부터 최적 순서를 재생합니다 (B)
ui_go_to_start = 처음으로
ui_step_back = 뒤로
ui_play_line = 순서대로 재생
ui_pause = 일시 정지
ui_step_forward = 앞으로
ui_go_to_end = 끝으로
ui_step_wave = 연쇄 폭발 한 단계씩
ui_place_in_line = 재생 위치
ui_speed = 속도: { $speed }×
ui_plot_title = { $game ->
        [tiles] 이동 횟수
       *[bricks] 구슬 수
    }별 최적의 결과
ui_plot_legend = 점선: 내 순서
ui_plot_values = { $title }, 0부터: { $values }

## The cases

ui_files = 파일
ui_case = 케이스
ui_count_cases = 케이스 { $count }개
ui_count_answered = { $count }개 완료
ui_count_differing = 오답 { $count }개
ui_next_differing = 내 답이 틀린 다음 케이스로 갑니다
ui_case_answer = { $case }번 케이스: { $value }
ui_case_wrong = { $answer }, 내 답은 { $stated }
ui_yours = 내 답 { $stated }
ui_wrong = 오답
ui_case_unanswered = { $answer }, 내 답은 없음
ui_unanswered = 답 없음
ui_all_agree = 모두 정답

## Practice

ui_practise_this = 이 퍼즐을 도움 없이 풀기
ui_grade_easy = 쉬움
ui_grade_medium = 보통
ui_grade_hard = 어려움
ui_grade_expert = 매우 어려움
ui_target_heading = { $game ->
        [tiles] 만들어야 할 블록
       *[bricks] 남길 벽돌 수
    }
ui_target = 목표: { $value }
ui_turns_left = { $turns } 남음
ui_solved = 맞았습니다!
ui_solved_in = { $turns } 만에 성공
ui_score = 이 난이도 { $solved }문제 성공 · 힌트 없이 연속 { $streak }문제
ui_grade_solved = { $turns } · { $count }문제 성공
ui_solved_with = { $hints ->
        [0] 힌트 없이 풀었습니다.
       *[other] 힌트 { $hints }개를 보고 풀었습니다.
    }
ui_not_solved = 아직 못 풀었습니다
ui_guide_stuck = 더 진행할 수 없습니다. 되돌리거나 처음부터 다시 해 보세요.
ui_move_not_counted = 보드가 바뀌지 않아 횟수에 넣지 않습니다.
ui_out_of_reach = 여기서는 목표에 도달할 수 없습니다. 한 번 되돌려 보세요.
ui_take_back = 되돌리기
ui_start_again = 처음부터
ui_give_up = 포기하고 분석 보기
ui_skip = 건너뛰기
ui_next_puzzle = 다음 퍼즐
ui_see_analysis = 분석 보기

## Editing

ui_editing = { $cell } 편집 중
ui_guide_edit = { $input ->
        [touch] 아래에서 숫자를 고르고 끌어서 칠하세요.
       *[keys] 끌어서 칠하고 오른쪽 클릭으로 지웁니다. 방향키로 칸을 옮겨 숫자를 입력해도 됩니다.
    }
ui_guide_edit_later = 여기서 고치면 이 상태가 새 케이스가 되고, 원래 케이스는 그대로 남습니다.
ui_new_case = 이 상태를 새 케이스로 만들었습니다.
ui_canvas = 칠할 칸
ui_brush = { $value } 칠하기
ui_eraser = 지우개
ui_size = 크기
ui_width = 가로
ui_height = 세로
ui_clear_board = 보드 비우기
ui_edit_start = 처음 상태 편집
ui_let_fall = 벽돌 떨어뜨리기
ui_cases_heading = 케이스
ui_add_case = 추가
ui_duplicate_case = 복제
ui_delete_case = 삭제
ui_as_text = 텍스트
ui_puzzle_as_text = 퍼즐 텍스트
ui_text_fault = { $line }번째 줄: { $cause }.
ui_second_puzzle = 여기서 두 번째 퍼즐이 시작되는데, 이 칸에는 케이스 하나만 적을 수 있습니다
ui_drop_draft = 쓰던 내용 버리기
ui_not_changed = 바꾸지 않았습니다. { $cause }.
ui_refused_at = { $cell }: { $cause }.
ui_new_puzzle = 새 퍼즐
ui_game = 게임
ui_problems = { $game ->
        [tiles] 백준 12100, 12094
       *[bricks] SWEA 5656
    }
ui_density = 밀도
ui_seed = 시드
ui_seed_note = 시드가 같으면 같은 퍼즐이 나옵니다. 0%면 빈 보드입니다.
ui_seed_wrong = 시드는 0 이상의 정수여야 합니다.
ui_create = 만들기
ui_no_puzzle_made = 퍼즐을 만들지 못했습니다. { $cause }.

## Comparing boards

ui_same_size = 방금 보던 보드와 크기가 같습니다.
ui_compare = 칸마다 비교하기
ui_cells_differ = { $count ->
        [0] 모든 칸이 같습니다
       *[other] { $count }칸이 다릅니다
    }
ui_bad_move = { PARTICLE($mv, "을") } 선택한 뒤 { $count }칸이 틀렸습니다
ui_difference = { $cell }: 내 값은 { $found }, 맞는 값은 { $expected }
ui_before = 직전 보드
ui_found = 내 보드
ui_expected = 맞는 보드
ui_back_to_board = 보드로 돌아가기
