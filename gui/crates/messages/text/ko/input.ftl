## What is wrong with a text

input_unreadable = 더 읽을 수 없습니다: { $reason }
input_binary = NUL 바이트가 들어 있습니다. 텍스트가 아닌 바이너리 파일입니다
input_too_large = 여기부터는 채점 입력 형식이 아닙니다. 그런 글은 { $limit } MiB까지만 읽습니다
input_link_damaged = 링크가 손상되었거나 잘렸습니다
input_link_other_version = 다른 버전의 tilefall에서 만든 링크입니다
input_link_too_large = 링크에 담긴 내용이 한도를 넘습니다
input_empty = 입력이 비어 있어 퍼즐을 찾지 못했습니다
input_no_puzzle = 퍼즐을 찾지 못했습니다
input_not_a_number = 숫자가 와야 하는데 다른 내용이 있습니다: `{ $text }`
input_huge_number = { PARTICLE($text, "은") } 너무 큽니다. 어떤 숫자도 { PARTICLE($limit, "을") } 넘을 수 없습니다
input_row_numbers = 퍼즐의 숫자가 아니라 줄 번호로 보입니다
input_run_together = `{ $text }`의 숫자가 모두 붙어 있습니다
input_too_many_marbles = 구슬은 최대 { $limit }개인데 { $found }개입니다
input_row_length = { $row }행에는 숫자가 { $expected }개 있어야 하는데 { $found }개 있습니다
input_ends_early = { PARTICLE($part, "이") } 나오기 전에 입력이 끝났습니다
input_interrupted = { PARTICLE($part, "이") } 와야 하는데 제목이나 답이 있습니다
input_no_header = 새 케이스의 첫 줄이 오거나 입력이 끝나야 하는데 숫자가 { $found }개 있습니다
input_part_of_header = 벽돌 깨기에는 N, W, H가 모두 필요한데 일부만 적혀 있습니다
input_extra_row = 행이 더 있습니다. 위의 퍼즐은 { $height }행에서 끝납니다
input_board_or_wall = 케이스 수를 { PARTICLE($size, "으로") } 적은 벽돌 깨기 입력 하나일 수도 있고, 이 행을 잘못 적은 { $size }×{ $size } 보드일 수도 있습니다
input_late_moves = 이 주석은 이동 횟수를 { $moves }번으로 정하는데, 위의 보드는 이미 답을 냈습니다
input_other_moves = 이 주석은 이동 횟수를 { $moves }번으로 정하는데, 앞의 주석은 { $before }번으로 정했습니다
input_damaged_moves = 이 주석의 이동 횟수는 0부터 { $limit }까지의 수여야 합니다
input_sketch = { $game } 케이스 { $cases }개(`{ $text }`)
input_scratch = 마지막 케이스 뒤에 따로 적힌 숫자는 여기부터 무시했습니다
input_two_ways = 두 가지로 읽힙니다. 하나는 { $first }, 다른 하나는 { $second }입니다
input_stray_number = 이 숫자는 크기도 케이스 수도 아니고, 위에 답이 없는 케이스도 없습니다
input_wrong_count = 케이스 수는 { PARTICLE($count, "이라") }고 적혀 있는데 실제로는 { $found }개입니다
input_floating = { $case }번 케이스에는 처음부터 공중에 떠 있는 벽돌이 있습니다({ $row }행 { $column }열)
input_floating_last = { $case }번 케이스에는 처음부터 공중에 떠 있는 벽돌이 있습니다({ $row }행 { $column }열). 이후 케이스는 알리지 않습니다
input_answer_before_puzzle = 앞에 퍼즐이 없어 이 답은 무시했습니다
input_no_such_case = { $case }번 케이스가 없어 이 답은 무시했습니다
input_wrong_answer = { $case }번 케이스에 적힌 답은 { $stated }인데 정답은 { $value }입니다
input_unchecked_answers = 이 답처럼 케이스보다 { $distance }개 넘게 뒤에 있는 답은 비교하지 않습니다

## Parts of the judge's format

input_part_header = 케이스의 첫 줄
input_part_row = { $height }개 행 가운데 { $row }행
input_part_number = { $height }행 { $width }열 퍼즐의 { $number }번째 수

## What might mend it

hint_game_flag = 게임은 `--game 2048`이나 `--game bricks`로 지정합니다
hint_formats = 2048은 첫 줄에 N, 이어서 N개 줄에 숫자를 N개씩 적습니다. 벽돌 깨기는 첫 줄에 `N W H`, 이어서 H개 줄에 숫자를 W개씩 적습니다
hint_judges_form = 케이스 수, 크기, 각 행을 한 줄에 하나씩 적고, 숫자는 공백으로 나누고, 빈칸은 0으로 적어 주세요
hint_save_as_utf8 = UTF-8로 저장해 주세요. UTF-16은 BOM이 있어야 하고 UTF-32는 읽지 못합니다
hint_remove_numbering = 줄 번호를 지우고 퍼즐만 남겨 주세요
hint_spaces = 칸과 칸 사이에 공백을 넣어 주세요
hint_mark_remarks = 빈칸은 0으로 적고, 메모 앞에는 `#`이나 `//`를 붙여 주세요
hint_letter_for_digit = 영문자 O와 l은 숫자 0, 1과 헷갈리기 쉽습니다
hint_no_negatives = 칸의 값, 크기, 케이스 수는 음수일 수 없습니다
hint_whole_numbers = 정수만 적어 주세요
hint_swapped = W와 H가 바뀌지 않았나요? 첫 줄은 `N W H` 순서이고, 지금은 가로 { $width }칸, 세로 { $height }칸이라는 뜻입니다
hint_wrong_size = N은 { $size }인데 각 행에는 숫자가 { $width }개 있습니다. N을 잘못 적지 않았나요?
hint_must_be_square = 크기를 적은 줄이 없으면 정사각형 2048 보드로 읽습니다. 벽돌 깨기는 위에 `N W H`를 적어 주세요
hint_sheet_shape = 모든 행의 칸 수가 같고, 적힌 크기와 맞거나 정사각형을 이룰 때만 빈칸을 0으로 읽습니다
hint_check_size = 두 번 적은 행을 지우거나, 첫 줄에 적은 크기를 고쳐 주세요
hint_moves_first = 이 주석을 첫 보드 위로 옮겨 주세요
hint_floating_bricks_fall = 첫 구슬이 아무것도 맞히지 못해도 그 뒤에 떨어집니다. 문제에 정해져 있지 않아 다른 풀이와 답이 다를 수 있습니다
