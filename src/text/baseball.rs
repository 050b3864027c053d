texts! {
    baseball: "숫자 야구", "Number Baseball";
    baseball_pitch: "스트라이크와 볼을 단서로 숨은 숫자를 맞혀요.", "Find the hidden digits from strikes and balls.";
    guesses: "추측 기록", "Guesses";
    guess_placeholder(example): "/{example} 또는 채팅", "/{example}, or talk";
    guess_label: "추측이나 채팅 입력", "Your guess, or talk";
    start_with_slash(digits): "채팅으로 보내요. 추측하려면 /{digits}처럼 /로 시작하세요.", "That is talk. To guess, start with /, as in /{digits}.";
    enter_guesses(code): "Enter: {code} 추측하기", "Enter guesses {code}";
    enter_fouls(cause, cost): "이대로면 파울: {cause} ({cost})", "Enter would be a foul: {cause} ({cost})";
    foul_non_digit: "숫자가 아닌 글자가 있어요", "only digits count";
    foul_length(n): "숫자가 {n}개여야 해요", "it takes {n} digits";
    foul_zero: "0은 쓸 수 없어요", "zero is not allowed";
    foul_repeat: "중복된 숫자가 있어요", "a digit is repeated";
    fouled(cause): "파울: {cause}", "Foul: {cause}";
    timed_out: "시간 초과", "Time ran out";
    too_late: "차례가 끝나 입력하던 숫자를 지웠어요.", "The turn ended, so your half-typed guess was cleared.";
    tries_left(n): "기회 {n}번", "{n} {try|tries} left";
    last_chance(who): "{who}의 마지막 기회! 맞히면 무승부", "Last chance for {who}: a hit draws";
    keypad: "숫자 키패드", "Keypad";
    erase: "지우기", "Erase";
    pitch: "입력", "Enter";
    notes: "숫자 메모", "Digit notes";
    notes_help: "숫자를 누를 때마다 없음 ✕ → 있음 ○ → 지우기", "Tap a digit: out ✕, in ○, then clear";
    noted_in(digit): "{digit}, 있음", "{digit}, in";
    noted_out(digit): "{digit}, 없음", "{digit}, out";

    pick_secret(who): "{who}, 비밀 숫자를 정하세요", "{who}, pick your secret";
    waiting_for_secret: "상대가 숫자를 정하고 있어요", "Waiting for the other secret";
    secret_label(n): "서로 다른 숫자 {n}개", "{n} different digits";
    enter_picks: "Enter: 이 숫자로 정하기", "Enter locks it in";
    bad_secret(cause): "아직 정할 수 없어요: {cause}", "Not a secret yet: {cause}";
    pick_random: "무작위", "Random";
    picking_help: "상대가 맞힐 숫자예요. 시간이 지나면 무작위로 정해져요.", "They must find it. Too slow, and it is random.";
    my_secret(code): "내 숫자 {code}", "Yours: {code}";
    checking: "확인하는 중…", "Checking…";
    secret: "정답", "Secret";
    secret_of(who): "{who}의 숫자", "{who}’s secret";
    lost_by_foul(who): "{who}{이/가} 파울로 아웃됐어요.", "{who} is out on a foul.";
    found_in(n): "{n}번 만에 맞혔어요!", "Found in {n} {try|tries}!";
    not_found: "아쉽지만 맞히지 못했어요.", "Not found this time.";
    next_daily(time): "다음 문제까지 {time}", "Next puzzle in {time}";
    new_daily: "새 문제 풀기", "Play the new puzzle";
    daily_played: "이미 푼 문제예요", "You have played this one";
    daily_played_help: "다른 기기에서 가져온 기록이에요. 새 문제는 자정에 나와요.", "The result came from another device. There is a new puzzle at midnight.";
    day_streak(n): "{n}일 연속", "{n}-day streak";

    hint: "힌트", "Hint";
    hinted: "힌트 사용", "Hinted";
    hint_is(code): "힌트: {code}{을/를} 던져 보세요. 이 판은 통계에서 빠져요.", "Hint: try {code}. This round won’t count in statistics.";
    thinking: "생각하는 중…", "Thinking…";
    coach_failed: "코치를 불러오지 못했어요. 다시 시도해 주세요.", "The coach did not load. Please try again.";
    review: "복기", "Review";
    nothing_to_review: "이번 판에는 돌아볼 추측이 없어요.", "This round has no guesses to review.";
    narrowed(before, after): "가능한 정답 {before}개 → {after}개", "Possible secrets: {before} → {after}";
    was_best: "최선의 수였어요.", "A best guess.";
    best_was(code): "코치라면 {code}{을/를} 던졌을 거예요.", "The coach would play {code}.";
    contradicts(code, verdict): "앞선 단서({code} → {verdict})와 맞지 않아 정답일 수는 없었어요.", "It could not be the secret, given {code} → {verdict}.";
    hides_clues: "정답일 수 없는 수인데도, 상대에게 단서를 덜 주기 때문에 가장 유리해요.",
        "That one cannot be the secret, yet it is best: it tells the opponent less.";
    probes: "정답일 수 없는 수인데도, 남은 후보를 가장 잘 갈라 줘요.", "That one cannot be the secret, yet it sorts the rest best.";
    fewest_guesses: "‘최선의 수’는 평균적으로 가장 적은 횟수로 맞히는 수예요.", "A “best guess” is one that needs the fewest guesses on average.";
    guess: "추측", "Guess";
    chances_note: "확률은 그 뒤로 두 사람 모두 매번 최선의 수를 던질 때의 정확한 값이에요.",
        "The chances are exact if both players go on to make a best guess every turn.";
    review_is_estimate: "이 규칙에서 ‘최선의 수’는 코치가 찾은 가장 좋은 수로, 증명된 것은 아니에요.",
        "Under these rules a “best guess” is the best that the coach found, not a proven one.";

    classic: "클래식", "Classic";
    innings: "9이닝", "Innings";
    bulls: "불스", "Bulls";
    custom: "직접 설정", "Custom";
    digits_label: "자릿수", "Digits";
    zero_label: "쓰는 숫자", "Digits used";
    tries_label: "기회", "Tries each";
    turn_label: "제한 시간", "Time a turn";
    secrets_label: "비밀 숫자", "Secrets";
    foul_label: "파울", "A foul";
    first_label: "선공", "First to bat";
    shape_summary(n, range): "{range} 중 숫자 {n}개", "{n} digits of {range}";
    tries_summary(n): "기회 {n}번", "{n} {try|tries}";
    shared_secret: "같은 숫자 맞히기", "one shared secret";
    own_secrets: "서로의 숫자 맞히기", "own secrets";
    foul_out: "바로 패배", "loses the round";
    foul_try: "기회 1번 차감", "uses a try";
    foul_retry: "다시 입력", "is free";
    foul_summary(cost): "파울 시 {cost}", "a foul {cost}";
    guest_first: "게스트 선공", "Guest first";
    alternate_first: "번갈아 선공", "first in turns";

    baseball_goal: "서로 다른 숫자로 된 비밀 숫자를 먼저 맞히면 이겨요. 숫자와 자리가 모두 맞으면 스트라이크(S), 숫자만 맞으면 볼(B), 하나도 없으면 아웃(OUT)이에요.",
        "Be first to find a secret of different digits. A right digit in the right place is a strike (S), in another place a ball (B). With none of either, it is OUT.";
    baseball_example: "정답이 386이라면", "If the secret is 386";
    baseball_example_notes: "맞는 숫자가 없어요\n6은 있지만 자리가 달라요\n3은 제자리, 6은 다른 자리\n3과 6이 제자리\n정답!",
        "No digit is in it\n6 is in it, elsewhere\n3 is in place, 6 is not\n3 and 6 are in place\nFound!";
    baseball_rules: "키패드를 누르거나 /123처럼 /로 시작해 입력하세요. 그 밖의 말은 채팅이에요. /기권으로 이번 판을 포기할 수 있어요.\n클래식에서는 게스트부터 번갈아 세 번씩, 같은 숫자를 맞혀요. 상대의 추측도 내 단서가 돼요.\n숫자가 중복되거나, 0이나 글자가 섞이거나, 자릿수가 틀리면 파울이에요. 클래식에서는 바로 지고, 직접 설정에서 기회 차감이나 다시 입력으로 바꿀 수 있어요.\n30초를 넘기면 기회를 한 번 잃을 뿐, 그 판에서 지는 건 아니에요.\n게스트가 세 번 다 틀려도 호스트는 마지막 기회를 써요. 그마저 틀리면 무승부예요. 게스트가 바로 진다면 무승부가 나올 수 없으니까요.\n9이닝과 불스에서는 각자 정한 숫자를 서로 맞혀요. 같은 이닝에 둘 다 맞히면 무승부예요.",
        "Use the keypad, or type a line that starts with /, as in /123. Any other line is talk. /resign gives up the round.\nIn Classic you take turns at one secret, Guest first, three tries each. Their guesses are your clues too.\nA repeated digit, a zero, a non-digit or the wrong length is a foul. In Classic it loses the round; Custom rules can make it cost a try, or nothing.\nRunning past 30 seconds costs a try, not the round.\nIf Guest misses three times, Host still takes the last try, and a miss is a draw. Were Guest to lose at once, no round could be drawn.\nIn Innings and Bulls each of you picks the secret that the other must find. Both hitting in one inning is a draw.";
}
