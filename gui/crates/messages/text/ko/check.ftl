## check: help and the command line

help_check_sources = 소스 파일(.java, .py, .cpp, .cc, .c, .js)이나 소스 파일이 든 폴더
help_check_command = -- 뒤에 적는, 셸 없이 실행할 명령
help_check_game = 프로그램이 푸는 문제: 2048 또는 bricks(벽돌 깨기). 없으면 출력을 보고 알아냅니다
help_check_moves = 프로그램이 탐색하는 이동 횟수(기본 5). 벽돌 깨기는 모든 케이스의 구슬 수
help_check_seed = 시드가 같으면 입력도 같습니다(기본 1)
help_check_rounds = 넣어 볼 입력의 수(기본: 문제와 언어에 따라 다릅니다)
help_check_timeout = 한 번 실행할 때의 실제 시간 제한(기본: 문제의 CPU 시간 제한만 적용합니다)
help_check_input = 만든 입력 대신 이 입력으로 시작합니다. -는 표준 입력입니다
help_check_save = 반례를 DIR/counterexample.in에, 정답을 DIR/counterexample.out에 저장합니다. 여러 프로그램이면 각각 폴더를 만듭니다
help_check_out = 결과를 UTF-8로 FILE에 저장합니다
help_check_json = 프로그램마다 JSON 객체를 하나씩 출력합니다
help_check_csv = 프로그램마다 CSV 한 줄을 출력합니다
help_check_examples =
    예시:
      tilefall check Solution.java
      tilefall check --game 2048 --moves 10 main.cpp
      tilefall check --game bricks --input sample.txt solution.py
      tilefall check --csv --out marks.csv week3/
      tilefall check --game 2048 -- ./a.out

    종료 코드: 0 통과, 1 반례를 찾음, 2 잘못된 입력이나 사용법, 컴파일 에러, 실행 불가.
check_zero_timeout = --timeout은 0보다 커야 합니다
check_no_puzzle = { $name }에 퍼즐이 없습니다
check_both_games = 프로그램은 한 문제만 푸는데 { $name }에는 두 문제가 섞여 있습니다. { $case }번 케이스부터 다른 문제입니다
check_odd_case = { $name }의 { $case }번 케이스는 문제의 제한을 벗어나므로({ $oddities }) 맞는 풀이도 틀릴 수 있습니다
check_odd_width = 가로 길이
check_odd_height = 세로 길이
check_odd_value = 칸의 값
check_odd_empty = 모든 칸이 비어 있음
check_odd_marbles = 구슬 수
check_odd_floating = 떠 있는 벽돌
check_unsaved = 반례를 { $folder }에 저장할 수 없습니다
check_open_it = 창에서 열어 보기
check_no_source = { $name } 폴더에 소스 파일이 없습니다
check_unreported = 결과를 출력할 수 없습니다
check_out_is_input = 결과를 저장하면 검사할 파일인 { $name } 파일을 덮어쓰게 됩니다
check_needs_dashes = `{ $name }`: 소스 파일이 아니라 명령입니다. 앞에 `--`를 적어 주세요
check_unconfined = 이 시스템에서는 프로그램이 내 파일을 바꾸는 것을 막을 수 없습니다. 믿을 수 있는 코드만 채점하세요
check_marking = { $count }개 중 { $number }번째: { $name }
check_by_verdict = 채점 결과별
check_by_mistake = 실수별
check_no_cause = 뚜렷한 원인 없음
check_refining = 더 작은 반례와 원인을 찾는 중...

## check: progress, and checks that end with no report

check_compiling = 컴파일하는 중
check_trying = { $input }번째 입력을 넣어 보는 중
check_shrinking = 찾은 반례를 줄이는 중, 지금 { $cells }칸
check_probing = 반례를 찾았습니다. 규칙을 하나씩 시험하는 중, 지금까지 퍼즐 { $puzzles }개
check_cancelled = 취소했습니다.
check_unproven = { $seconds }초 안에 정답을 확정하지 못했습니다. 이동 횟수를 줄여 보세요.
check_compile_error = 컴파일 에러입니다.
check_could_not_start = 프로그램을 실행할 수 없습니다: { $cause }.
check_not_loaded = 프로그램이나 프로그램에 필요한 것을 찾지 못했습니다
check_unknown_game = 어느 문제의 입력에도 답하지 않습니다. `--game`으로 문제를 지정해 주세요
check_not_source = `{ $name }` 파일은 Java, Python, C, C++, JavaScript 소스가 아닙니다. 직접 컴파일한 뒤 실행할 명령을 `--` 뒤에 적어 주세요
check_give_as_source = { $cause }. 소스 파일은 `--` 없이 적으면 컴파일해서 실행합니다
check_add_folder = { $cause }. `./{ $name }`처럼 적어 보세요
check_unquote = { $cause }. 명령은 셸 없이 실행하니 통째로 따옴표에 넣지 마세요
check_install_java = Java 소스에는 `javac`가 필요하니 JDK(예: adoptium.net의 Temurin)를 설치해 주세요
check_install_python = Python 소스에는 Python 3이 필요하니 python.org에서 설치해 주세요
check_install_node = JavaScript 소스에는 Node.js가 필요하니 nodejs.org에서 설치해 주세요
check_install_gcc = { $name } 소스에는 GCC나 Clang이 필요하니 { $system ->
        [windows] msys2.org에서 MinGW-w64를 설치하고 그 bin 폴더를 PATH에 넣어 주세요
        [macos] `xcode-select --install` 명령을 실행해 주세요
       *[other] g++ 패키지를 설치해 주세요
    }

## check: the verdict

check_passed = 맞았습니다
check_wrong_answer = 틀렸습니다
check_wrong_format = 출력 형식 오류
check_crash = 런타임 에러
check_too_slow = 시간 초과
check_too_much_memory = 메모리 초과
check_not_compiled = 컴파일 에러
check_not_started = 실행 불가
check_right_on = 입력 { $inputs }개를 모두 맞혔습니다.
check_right_on_cases = 입력 { $inputs }개에 든 케이스 { $cases }개를 모두 맞혔습니다.
check_answered = 정답은 { $right }인데 { PARTICLE($answer, "을") } 출력했습니다.
check_answered_case = { $case }번 케이스의 정답은 { $right }인데 { PARTICLE($answer, "을") } 출력했습니다.
check_still_running = 실제 시간으로 { $seconds }초가 지나도 끝나지 않았습니다.
check_still_waiting = 계산은 하지 않고 { $seconds }초 동안 기다리기만 하다가 끝나지 않았습니다.
check_still_computing = CPU 시간을 { $seconds }초 쓰고도 끝나지 않았습니다.
check_over_memory = { $problem }의 메모리 제한 { $limit } MB를 넘었습니다. 끝없이 커지는 큐나 집합, 지나치게 큰 배열을 찾아보세요.
check_flooded = 출력이 { $limit } MiB를 넘었습니다.
check_exit_status = 종료 코드 { PARTICLE($status, "으로") } 끝났습니다.
check_exit_signal = 시그널 { PARTICLE($signal, "을") } 받고 끝났습니다.
check_exit_memory = 잘못된 메모리에 접근했습니다. 배열 밖의 인덱스나 끝나지 않는 재귀를 찾아보세요.
check_flaw_empty = 아무것도 출력하지 않았습니다.
check_flaw_few = 케이스 { $cases }개 중 { $found }개의 답만 출력했습니다.
check_flaw_extra = 출력의 { $line }번째 줄은 답이 아닙니다. 디버그 출력은 채점하지 않는 표준 에러로 보내세요.
check_flaw_malformed = 출력의 { $line }번째 줄은 `{ $model }` 꼴이어야 합니다.
check_no_proof = 모든 입력에서 맞는다는 보장은 아닙니다. 시드 { $seed }의 입력만 넣어 보았고, 시드를 바꾸면 다른 입력을 넣어 봅니다.
check_own_only = 직접 준 입력만 넣어 보았습니다.
check_found = 시드 { $seed }의 { $input }번째 입력에서 찾았습니다.
check_found_own = 직접 준 { $input }번째 입력에서 찾았습니다.
check_right_but_slow = 제시간에 끝난 퍼즐 { $count }개는 모두 맞혔지만 이 입력에서는 너무 느립니다.
check_right_but_untidy = 형식만 빼면, 답을 읽을 수 있었던 퍼즐 { $count }개는 모두 맞혔습니다.
check_shrunk = 반례를 { $from }칸에서 { $to }칸으로 줄였습니다.
check_slowest = 가장 오래 걸린 실행의 CPU 시간은 { $seconds }초입니다.
check_slowest_limit = 가장 오래 걸린 실행의 CPU 시간은 { $seconds }초이고, { $problem }의 시간 제한은 { $limit }초입니다.
check_memory = 메모리는 제한 { $limit } MB 중 최대 { $peak } MB를 썼습니다.
check_note_input_file = 프로그램이 입력 파일을 엽니다. 여기서는 그 파일로 입력을 주었지만 채점 서버에서는 안 됩니다. 제출하기 전에 표준 입력을 읽도록 바꾸세요.
check_note_output_file = 프로그램이 파일에 씁니다. 채점 서버에서는 안 되니 표준 출력에만 출력하세요.
check_note_never_reads = 프로그램이 표준 입력을 읽지 않았습니다. input.txt를 여는 프로그램이라면 명령 대신 소스 파일을 검사하세요. 그러면 그대로도 입력을 받습니다.
check_note_erratic = 같은 입력으로 다시 실행하니 결과가 달랐습니다. 초기화하지 않은 변수나 배열 밖을 읽는 곳을 찾아보세요.
check_note_format = 출력 형식도 틀렸습니다. { $flaw }
check_note_package = 제출하기 전에 `package` 줄을 지우세요.
check_note_class = 제출하기 전에 `main`이 있는 클래스의 이름을 바꾸세요: `{ $name }`.
check_note_import_sys = SWEA에서는 `import sys`를 쓸 수 없습니다. 제출하기 전에 `input()`으로 읽도록 바꾸세요.
check_note_visual_studio = Visual Studio에만 있는 것을 씁니다: { $names }. 제출하기 전에 표준 C, C++로 바꾸세요.
check_note_too_new = SWEA는 { $version } 환경이라 이 코드를 받지 않습니다: `{ $error }`
check_note_too_old = C++14로 컴파일했으니 제출할 때도 C++14를 고르세요. { $version }에서는 컴파일 에러가 납니다: `{ $error }`
check_note_no_javascript = SWEA에는 JavaScript로 제출할 수 없습니다.
check_note_debug_prints = 답 말고도 출력하는 것이 있습니다. 제출하기 전에 디버그 출력을 지우세요.
check_note_large_array = { $line }번째 줄의 함수에 1 MB가 넘는 지역 배열이 있어 SWEA와 Windows의 스택을 넘칩니다. 전역 변수나 `static`으로 바꾸세요.
check_note_time = 여기서 { $seconds }초 걸린 입력이 있고 시간 제한은 { $limit }초입니다. 채점 서버는 이 컴퓨터보다 느릴 수 있습니다.
check_note_estimate = 테스트 케이스 50개 중 4분의 1이 최대 크기라면 { $seconds }초쯤 걸립니다. 시간 제한은 { $limit }초입니다.
check_note_no_break_space = { $line }번째 줄에 보통 공백처럼 보이는 특수 공백이 있습니다. 웹 페이지에서 복사한 코드에 흔하니 공백을 다시 입력하세요.
check_note_cpp_in_c = C++ 코드입니다. 파일의 확장자를 `.cpp`로 바꾸세요.
check_note_new_java = 매개변수가 없는 `main`에는 JDK 25 이상이 필요합니다.
check_note_cut_short = 프로그램이 느려서 무작위 입력 일부는 시간 안에 넣어 보지 못했습니다.
check_note_guessed_problem = { $basis ->
        [name] 파일 이름을
        [class] 함께 채점한 다른 풀이를
       *[program] 소스와 실행 결과를
    } 보고 { $problem } 풀이로 추측했습니다. 다른 문제의 풀이라면 문제와 이동 횟수를 지정해 주세요.

## check: the counterexample and the printed boards

check_input = 반례
check_expected_output = 정답
check_your_output = 내 출력
check_your_errors = 내 표준 에러
check_best_line = 최적 순서
check_notes = 참고
check_details = 측정한 내용
check_printed_boards = 출력한 보드
check_before = 직전
check_printed = 내 출력
check_expected = 맞는 결과
check_nothing = (없음)
check_more_lines = ({ $count }줄 생략)
check_trace_offer = 어느 칸이 틀리는지 보려면 이동하거나 구슬을 쏠 때마다 보드를 표준 에러로 출력하고 다시 검사하세요.
check_trace_offer_code = 어느 칸이 틀리는지 보려면 이동하거나 구슬을 쏜 직후에 아래 코드를 변수 이름만 바꿔 넣고 다시 검사하세요.
check_trace_legal = 이 입력에서 출력한 보드 { $count }개는 모두 규칙대로 나올 수 있습니다. 어떤 경우를 탐색하는지, 답을 어떻게 갱신하는지 살펴보세요.
check_trace_bad = 규칙대로는 나올 수 없는 첫 보드입니다. { PARTICLE($mv, "을") } 선택한 결과와 가장 비슷하지만 { $count }칸이 다릅니다.
check_trace_turned = 프로그램이 출력한 방향에 맞춰 보드를 돌려서 보여 줍니다.

## check: leads

check_look_at = { PARTICLE($topic, "을") } 살펴보세요.
check_acts_as_if = { $mistake } 실수가 있는 것 같습니다.
check_look_at_line = { $line }번째 줄을 살펴보세요: `{ $code }`.
check_busy_at = { $line }번째 줄에서 시간을 가장 많이 씁니다: `{ $code }`.
check_error = 오류는 `{ $error }`입니다.
check_stack_trace = 이 실행의 스택 트레이스에 나온 오류입니다.
check_hangs = { $count ->
        [0] 이렇게 작은 퍼즐도 끝내지 못했습니다.
       *[other] 이 작은 퍼즐은 끝내지 못했지만, 이보다 작지 않은 퍼즐 { $count }개는 금방 끝냈습니다.
    }
check_unread = 퍼즐을 읽지 않고 답을 냈습니다.
check_unread_advice = 표준 입력 대신 코드에 적어 둔 예제 입력을 읽고 있지 않은지 확인하세요.
check_end_of_input_advice = 마지막 답을 출력한 뒤에도 입력을 읽습니다. 채점 서버는 Enter조차 더 보내지 않습니다.
check_index_advice = 인덱스가 배열을 벗어납니다. 쓰기 전에 양쪽 끝을 검사하는지, 행과 열이 바뀌지 않았는지 확인하세요.
check_recursion_advice = 재귀가 끝나지 않습니다. 다시 호출하기 전에 남은 횟수를 줄이거나 벽돌을 지워야 합니다.
check_stack_advice = 지역 배열이 커서 스택이 넘칩니다. 전역 변수나 `static`으로 바꾸세요.
check_overflow = 새니타이저를 켜고 실행하니 이 입력에서는 배열 밖에 접근했고, 맞힌 퍼즐 몇 개에서는 그러지 않았습니다.
check_search_advice = { $kind ->
        [seen] 같은 보드라도 남은 이동이 더 많으면 다시 탐색해야 합니다. 방문 체크에 깊이도 넣으세요.
        [idle] 보드가 그대로인 이동은 그 경우만 건너뛰어야 합니다. `break`나 `return` 대신 `continue`를 쓰세요.
        [behind] 지금 뒤처진 보드가 나중에 앞설 수 있습니다. 남은 횟수로 답을 넘을 수 없을 때만 가지치기하세요.
        [stuck] 움직이거나 합쳐지지 않는 보드도 반영되도록, 재귀 함수가 시작할 때마다 답을 갱신하세요.
        [replaced] 결과가 나올 때마다 지금까지의 답과 비교해서 더 좋은 쪽을 남기세요.
        [copy] 재귀 호출마다 배열을 깊은 복사해서 시작해야 합니다.
       *[sequences] 같은 것을 또 고를 수도 있고 순서도 중요합니다. 중복 순열로 모든 경우를 시도하세요.
    }
check_no_lead = 뚜렷한 원인을 찾지 못했습니다. 퍼즐 { $total }개 중 { $wrong }개를 틀렸지만 알려진 실수나 공통점으로는 설명되지 않습니다.
check_see_boards = 출력한 보드 중에 규칙에 어긋나는 것이 있습니다.
check_same_answers = 이 실수를 한 풀이는 이 반례에 같은 답을 내고, 확인한 오답 { $total }개 중 { $count }개도 똑같이 냅니다. 이 실수가 드러나는 새 퍼즐 { $fresh_total }개 중 { $fresh_count }개에서도 답이 같았습니다.
check_others_remain = 오답 { $total }개 중 { $count }개는 이것으로 설명되지 않으니 고칠 곳이 더 있을 수 있습니다.
check_failed_only_on = { $puzzles }에서만 틀렸습니다.
check_pattern_counts = 틀린 퍼즐 { $failures }개가 모두 그렇습니다. 맞힌 퍼즐은 { $right }개입니다.
check_constant = 모든 퍼즐에 { PARTICLE($answer, "을") } 출력했습니다.
check_constant_advice = 탐색이 답을 갱신하는 줄까지 가지 못하거나, 답의 초깃값이 잘못되어 갱신되지 않는 것일 수 있습니다.
check_too_high = 오답이 모두 정답보다 크고, 그중 { $count }개는 아무리 이동해도 만들 수 없는 값입니다.
check_too_low = 오답이 모두 정답보다 작고, 그중 { $count }개는 처음부터 있던 블록보다도 작습니다.
check_changes_alone = 다른 케이스 뒤에서 틀린 { $total }개 중 { $wrong }개는 따로 실행하니 결과가 달라졌습니다.
check_need_direction = { $direction } 이동이 꼭 필요한 보드에서만 정답보다 작은 값을 냈습니다.
check_with_one_cell = 한 칸짜리 보드
check_with_width = { $game ->
        [bricks] W가 { $least } 이상인 케이스
       *[other] N이 { $least } 이상인 보드
    }
check_with_height = H가 { $least } 이상인 케이스
check_with_wider = W가 H보다 큰 케이스
check_with_higher = H가 W보다 큰 케이스
check_with_answer = 정답이 { $least } 이상인 퍼즐
check_with_early_clear = 구슬을 남기고 벽돌을 다 깰 수 있는 케이스
check_topic_direction = { $direction } 방향
check_topic = { $topic ->
        [gap] 빈칸 처리
        [merge] 블록 합치기
        [tiles-gained] 블록이 늘어나는 곳
        [tiles-lost] 블록이 사라지는 곳
        [depth] 이동 횟수나 구슬 수
        [search] 탐색
        [size] 크기
        [edge] 가장자리
        [reach] 폭발 범위
        [chain] 연쇄 폭발
        [gravity] 벽돌 내리기
        [early-clear] 벽돌을 일찍 다 깬 경우
        [crash] 런타임 에러
        [input] 입력을 읽는 부분
        [hang] 반복문
        [overflow] 배열
       *[between-cases] 케이스마다 하는 초기화
    }
check_advice = { $topic ->
        [gap] { $game ->
                [bricks] 폭발은 빈칸을 지나서도 이어집니다.
               *[other] 블록은 먼저 밀리므로, 사이에 빈칸이 몇 개 있든 같은 블록은 합쳐집니다.
            }
        [merge] 이동하는 쪽의 블록부터 합쳐지고, 한 번 합쳐진 블록은 그 이동에서 다시 합쳐지지 않습니다.
        [tiles-gained] 옮긴 블록이 원래 칸에 남거나, 이웃한 같은 블록이 아닌데 합쳐질 수 있습니다.
        [tiles-lost] 이동하다 블록을 잃거나, 합쳐지지 않은 블록을 최댓값에서 빠뜨렸을 수 있습니다.
        [depth] 재귀의 깊이를 세어 보세요.
        [search] 재귀 호출마다 배열을 깊은 복사하고, 모든 순서를 다 시도해야 합니다.
        [size] 배열의 길이, 반복문마다 쓰는 범위, 답의 초깃값을 확인하세요.
        [edge] 인덱스 0과 마지막 인덱스에서 반복문의 범위를 확인하세요.
        [reach] 벽돌은 상하좌우로 (적힌 숫자 - 1)칸을 깹니다.
        [chain] 폭발에 맞은 벽돌은 모두 없어지고, 저마다 자기 숫자만큼 터집니다.
        [gravity] 구슬을 쏠 때마다 모든 열의 벽돌이 순서 그대로 끝까지 떨어집니다.
        [early-clear] 남은 벽돌이 없으면 구슬이 남아도 답은 0입니다.
        [between-cases] 케이스마다 답과 전역 배열, 큐를 초기화하세요.
        [crash] 이 입력으로 실행해 보고 그곳에서 쓰는 값을 확인하세요.
        [input] { $game ->
                [bricks] 입력은 첫 줄에 T, 이어서 케이스마다 `N W H` 한 줄과 숫자 W개씩 H줄입니다.
               *[other] 입력은 첫 줄에 N, 이어서 숫자 N개씩 N줄입니다.
            }
        [hang] 끝나지 않는 반복문이 있습니다. 한 번 돌 때마다 인덱스가 나아가거나 큐가 줄어드는지 확인하세요.
       *[other] 그 방향의 코드를 반대 방향의 코드와 비교해 보세요.
    }

## check: the known mistakes, each to come before "실수"

check_only = { $direction } 이동에서만 { $mistake }
check_only_two = { $first }, { $second } 이동에서만 { $mistake }
check_edge = { $side ->
        [left] 첫 열
        [right] 마지막 열
        [up] 맨 윗줄
       *[down] 맨 아랫줄
    }
check_if_no_slide = { $direction } 이동을 하지 않는
check_if_no_axis = { $side ->
        [left] 좌우 이동을 하지 않는
       *[up] 상하 이동을 하지 않는
    }
check_if_no_gap_merge = 빈칸을 사이에 둔 블록을 합치지 않는
check_if_one_cell = 블록을 끝까지 밀지 않고 한 칸만 미는
check_if_never_slides = 블록을 제자리에서 합치기만 하고 밀지 않는
check_if_leaves_gap = 합치고 생긴 빈칸으로 블록을 밀지 않는
check_if_merges_again = 합쳐진 블록을 같은 이동에서 또 합치는
check_if_far_side = 같은 블록 셋을 이동 방향의 반대쪽부터 합치는
check_if_over_tile = 사이에 다른 블록이 있어도 합치는
check_if_one_merge = 한 줄에서 한 번만 합치는
check_if_fixed_pairs = 블록을 둘씩 끊어서만 비교하는
check_if_large_tiles = 128 이상의 블록을 합치지 못하는(Java에서 Integer를 ==로 비교할 때 생깁니다)
check_if_last_tile = 줄의 마지막 블록이 합쳐지지 않으면 사라지는
check_if_merged_stays = 합칠 때 한쪽만 두 배로 하고 다른 쪽을 지우지 않는
check_if_old_tiles = 블록을 밀고 남은 칸을 비우지 않는
check_if_last_pair = 꽉 찬 줄의 마지막 두 블록을 합치지 않는
check_if_edge_line = { $side ->
        [up] 첫 행이나 첫 열을 밀지 않는
       *[down] 마지막 행이나 마지막 열을 밀지 않는
    }
check_if_no_arm = 폭발이 { PARTICLE($direction, "으로") } 퍼지지 않는
check_if_no_blast = 숫자를 읽기 전에 지우는 등으로 벽돌이 터지지 않는
check_if_too_long = 폭발 범위가 (숫자 - 1)칸보다 한 칸 긴
check_if_too_short = 폭발 범위가 (숫자 - 1)칸보다 한 칸 짧은
check_if_next_cell = 폭발이 바로 옆 칸까지만 가는
check_if_tips = 폭발이 도중의 칸은 두고 끝 칸만 깨는
check_if_stops_at_gap = 폭발이 빈칸에서 멈추는
check_if_stops_at_broken = 폭발이 빈칸이나 방금 깨진 칸에서 멈추는
check_if_stops_at_bomb = 폭발이 2 이상의 벽돌을 만나면 거기서 멈추는
check_if_skips_edge = 폭발이 { $edge }에 닿지 않는
check_if_wraps = 폭발이 인덱스 -1에서 반대쪽 끝으로 넘어가는
check_if_no_chain = 폭발에 맞은 벽돌이 연쇄로 터지지 않는
check_if_short_chain = 연쇄 폭발이 한 단계에서 끝나는
check_if_keeps_power = 연쇄 폭발에 처음 맞은 벽돌의 숫자를 쓰는
check_if_bomb_stays = 구슬에 맞아 터진 벽돌 자신은 지우지 않는
check_if_marble_edge = 구슬이 { PARTICLE($edge, "을") } 맞히지 못하는
check_if_no_gravity = 벽돌을 내리지 않는
check_if_one_step = 벽돌을 끝까지 내리지 않고 한 칸만 내리는
check_if_one_brick = 빈칸 위의 벽돌을 하나만 내리는
check_if_hit_column = 구슬을 쏜 열의 벽돌만 내리는
check_if_top_row = 맨 윗줄의 벽돌을 내리지 않는
check_if_copies_top = 맨 윗줄의 벽돌을 내린 뒤 그 자리를 비우지 않는
check_if_reverses = 벽돌을 내릴 때 위아래 순서가 뒤집히는
check_if_moves = { $count }번 이동하는
check_if_fewer_marbles = 구슬을 하나 덜 쏘는
check_if_more_marbles = 구슬을 하나 더 쏘는
check_if_no_repeat = 같은 방향으로 연달아 이동하지 않는
check_if_no_reversal = 방금 이동한 반대 방향으로는 이동하지 않는
check_if_no_reuse = 한 번 고른 것을 다시 고르지 않는(중복 순열 대신 순열)
check_if_ascending = 고르는 순서를 바꿔 보지 않는(중복 순열 대신 조합)
check_if_last_line = 지금까지의 답과 비교하지 않고 마지막 결과로 덮어쓰는
check_if_greedy = 당장 가장 좋아 보이는 것만 고르는(그리디)
check_if_not_restored = 탐색에서 돌아올 때 보드를 되돌리지 않는
check_if_stuck = 움직일 수 없는 보드를 답에 반영하지 않는
check_if_only_merges = 합쳐서 만든 블록만 최댓값에 반영하는
check_if_empty_column = 빈 열을 만나면 남은 열을 보지 않는
check_if_early_clear = 구슬이 남은 채 벽돌을 다 깬 경우를 기록하지 않는
check_if_early_clear_patched = 구슬이 남은 채 벽돌을 다 깬 경우를 다른 기록이 없을 때만 0으로 치는
check_if_seen_once = 깊이를 보지 않고 방문 체크를 하는
check_if_idle_move = 보드가 그대로인 이동을 만나면 남은 방향을 보지 않는
check_if_depth_best = 같은 깊이의 최고 기록을 넘지 못하면 가지치기하는
