## What is wrong with a text

input_unreadable = 더 읽을 수 없습니다: { $reason }
input_binary = NUL 바이트가 들어 있습니다. 텍스트가 아닌 바이너리 파일입니다
input_long_line = 이 줄은 한도인 { $limit } MiB보다 깁니다
input_empty = 입력이 비어 있어 퍼즐을 찾지 못했습니다
input_no_puzzle = 퍼즐을 찾지 못했습니다
input_only_comments = 행이 모두 주석 안에 있어 퍼즐을 찾지 못했습니다
input_not_a_number = 수가 와야 하는데 다른 내용이 있습니다: `{ $text }`
input_huge_number = { PARTICLE($text, "은") } 너무 큽니다. 어떤 수도 { PARTICLE($limit, "을") } 넘을 수 없습니다
input_empty_cell = 수가 와야 할 칸이 비어 있습니다
input_too_many_marbles = 구슬은 최대 { $limit }개인데 { $found }개입니다
input_row_length = { $row }행에는 수가 { $expected }개 있어야 하는데 { $found }개 있습니다
input_part_length = { $part }에는 수가 { $expected }개 있어야 하는데 { $found }개 있습니다
input_ends_early = { PARTICLE($part, "이") } 나오기 전에 입력이 끝났습니다
input_missing = { PARTICLE($part, "이") } 와야 하는데 다른 내용이 있습니다: `{ $text }`
input_two_ways = 두 가지로 읽을 수 있어 어느 쪽인지 알 수 없습니다
input_rows_between = { $case }번 케이스 다음에는 새 케이스가 오거나 입력이 끝나야 하는데 수가 더 있습니다
input_typo_or_other_game = 두 가지로 읽힙니다. 오타가 있는 { $game } 입력일 수도 있고({ $typo }), 케이스 수나 행 수가 맞지 않는 다른 게임의 입력일 수도 있습니다
input_split_square = 보드마다 행이 { $side }개여야 하는데 바로 위의 빈 줄이 행을 다르게 나눕니다
input_read_as_wrapped = 자동으로 줄바꿈된 글로 보고 줄바꿈을 무시했습니다. 한 줄이 한 행이라면 이 줄에 오타가 있습니다
input_read_as_top_row = 이 줄을 보드의 첫 행으로 읽었는데, 크기나 케이스 수일 수도 있습니다
input_read_as_header = 이 줄을 크기나 케이스 수로 읽었는데, 보드의 첫 행일 수도 있습니다
input_sheet_margin = 이 빈 행을 보드의 첫 행으로 읽었는데, 보드가 더 아래에서 시작할 수도 있습니다
input_skipped_cells = 이 줄의 빈 칸은 0으로 읽지 않고 건너뛰었습니다
input_stray_number = 마지막 케이스 뒤에 남은 수 하나는 무시했습니다. 앞에서 수를 하나 더 적었다면 그 뒤의 칸이 모두 밀려 있습니다
input_unheaded_rows = N 줄이나 빈 줄로 구분되어 있지 않지만, 이 행들을 별도의 보드로 읽었습니다
input_read_as_rows = 한 줄을 한 행으로 읽었습니다. 줄바꿈을 무시하면 다른 퍼즐로도 읽힙니다
input_wrong_count = 케이스 수는 { PARTICLE($count, "이라") }고 적혀 있는데 실제로는 { $found }개입니다
input_stray_rows = 마지막 케이스 뒤에 남은 { $count }줄은 무시했습니다
input_floating = { $case }번 케이스에는 처음부터 공중에 떠 있는 벽돌이 있습니다
input_floating_last = { $case }번 케이스에는 처음부터 공중에 떠 있는 벽돌이 있습니다(이후 케이스는 알리지 않습니다)
input_answer_before_puzzle = 앞에 퍼즐이 없어 이 답은 무시했습니다
input_no_such_case = { $case }번 케이스가 없어 이 답은 무시했습니다
input_wrong_answer = { $case }번 케이스에 적힌 답은 { $stated }인데 정답은 { $value }입니다
input_unchecked_answers = 적힌 답 { $count }개는 케이스보다 { $distance }개 넘게 뒤에 있어 비교하지 못했습니다
input_some_wrong_answer = 여기부터 적힌 답 { $count }개 가운데 적어도 하나가 틀렸습니다

## Parts of the judge's format

input_part_size = 크기 N을 적은 줄
input_part_header = `N W H` 줄
input_part_row = { $height }개 행 가운데 { $row }행
input_part_number = { $height }행 { $width }열 퍼즐의 { $number }번째 수
input_part_case = 케이스의 첫 줄

## What might mend it

hint_name_the_game = 어느 게임인지 지정해 주세요
hint_read_as = { PARTICLE($game, "으로") } 읽었습니다. 아니라면 어느 게임인지 지정해 주세요
hint_game_flag = 게임은 `--game 2048`이나 `--game bricks`로 지정합니다
hint_formats = 2048은 첫 줄에 N, 이어서 N개 줄에 수를 N개씩 적습니다. 벽돌 깨기는 첫 줄에 `N W H`, 이어서 H개 줄에 수를 W개씩 적습니다
hint_save_as_utf8 = UTF-8로 저장해 주세요. UTF-16은 BOM이 있어야 하고 UTF-32는 읽지 못합니다
hint_uncomment = 각 행 앞의 `//`나 `#`을 지워 주세요. 보드 전체를 `/* */`로 감싸는 것은 괜찮습니다
hint_mark_remarks = 빈 칸은 0으로 적고, 메모 앞에는 `#`이나 `//`를 붙여 주세요
hint_letter_for_digit = 영문자 O와 l은 숫자 0, 1과 헷갈리기 쉽습니다
hint_no_negatives = 칸의 값, 크기, 케이스 수는 음수일 수 없습니다
hint_whole_numbers = 수는 모두 정수입니다. 숫자만 적어 주세요
hint_swapped = W와 H가 바뀌지 않았나요? 첫 줄은 `N W H` 순서이고, 지금은 가로 { $width }칸, 세로 { $height }칸이라는 뜻입니다
hint_wrong_size = N은 { $size }인데 각 행에는 수가 { $width }개 있습니다. N을 잘못 적지 않았나요?
hint_add_size = { $size }×{ $size } 보드의 칸이라면 맨 앞에 { PARTICLE($size, "을") } 적어 주세요
hint_must_be_square = 크기를 적은 줄이 없으면 행들이 정사각형 2048 보드를 이루어야 합니다
hint_sheet_shape = 모든 행의 칸 수가 같고, 적힌 크기와 맞거나 정사각형을 이룰 때만 빈 칸을 0으로 읽습니다
hint_own_lines = 크기와 각 행을 한 줄에 하나씩 적어 주세요
hint_check_size = { $case }번 케이스가 여기까지 이어진다면 크기를 고쳐 주세요
hint_floating_bricks_fall = 첫 구슬이 아무것도 맞히지 못해도 그 뒤에 떨어집니다. 문제에 정해져 있지 않아 다른 풀이와 답이 다를 수 있습니다
