texts! {
    site: "한판", "Hanpan";
    own_name: "한국어", "English";
    own_name_short: "한", "EN";
    host: "호스트", "Host";
    guest: "게스트", "Guest";
    computer: "컴퓨터", "Computer";
    me: "나", "you";
    home: "처음으로", "Home";
    close: "닫기", "Close";
    cancel: "취소", "Cancel";
    retry: "다시 시도", "Try again";
    menu: "메뉴", "Menu";
    how_to_play: "게임 방법", "How to play";
    scoreboard: "점수판", "Scoreboard";
    wins_label: "승", "wins";
    draws_label: "무승부", "Draws";
    log: "대화와 진행 기록", "Talk and moves";
    time_left: "남은 시간", "Time left";
    seconds(n): "{n}초", "{n} s";
    no_clock: "시간제한 없음", "no clock";
    your_turn: "내 차례예요", "Your turn";
    turn_of(who): "{who} 차례", "{who}’s turn";
    round_over: "이번 판 끝", "Round over";
    send: "보내기", "Send";
    enter_talks: "Enter: 채팅 보내기", "Enter sends this as talk";
    enter_helps: "Enter: 게임 방법 보기", "Enter shows the rules";
    enter_resigns: "Enter: 이번 판 기권", "Enter gives up this round";
    chat_placeholder: "채팅 입력", "Say something";

    not_your_turn: "지금은 내 차례가 아니에요.", "It is not your turn.";
    stale: "그 차례는 이미 지나갔어요.", "That turn has already passed.";
    already_over: "이번 판은 이미 끝났어요.", "This round is already over.";
    already_chosen: "이미 정해서 바꿀 수 없어요.", "You have already chosen, and cannot change it.";
    secrets_first: "두 사람 모두 숫자를 정해야 시작해요.", "Both secrets must be picked first.";
    no_opponent: "아직 상대가 들어오지 않았어요.", "Nobody has joined yet.";
    talk_too_long(most): "채팅은 {most}자까지 보낼 수 있어요.", "Talk can be {most} characters at most.";
    busy: "앞의 내용을 보내는 중이에요. 잠시만요.", "Still sending. One moment.";
    offline: "연결이 끊겨서 지금은 보낼 수 없어요.", "Not connected, so this cannot be sent yet.";
    not_possible: "지금은 할 수 없어요.", "That is not possible now.";

    resign: "기권하기", "Give up the round";
    who_resigns: "누가 기권하나요?", "Who is giving up?";
    resigns(who): "{who} 기권", "{who} gives up";

    result: "결과", "Result";
    win: "승리", "Win";
    lose: "패배", "Lose";
    draw: "무승부", "Draw";
    host_won: "Host Won!! 다시 게임이 시작됐다.", "Host Won!! On to the next round.";
    guest_won: "Guest Won!! 다시 게임이 시작됐다.", "Guest Won!! On to the next round.";
    drawn: "무승부군. 다시 게임을 시작하지", "It’s a draw. Let’s play again.";
    again: "한 판 더", "Again";
    round_won(round, who): "{round}라운드: {who} 승리", "Round {round}: {who} wins";
    round_drawn(round): "{round}라운드: 무승부", "Round {round}: a draw";
    round_ended(round): "{round}라운드 끝", "Round {round} is over";
    resigned(who): "{who}{이/가} 기권했어요.", "{who} gave up.";
    share: "공유", "Share";
    copied: "복사했어요", "Copied";
    copy_by_hand: "길게 눌러 복사하세요", "Select this and copy it";

    easy: "쉬움", "Easy";
    normal: "보통", "Normal";
    best: "최강", "Best";
    perfect: "완벽", "Perfect";
    solver_failed: "컴퓨터의 계산 프로그램을 불러오지 못했어요. 게임은 간단한 수로 이어 갈게요.",
        "The computer’s solver did not load. The game goes on with simpler moves.";
    not_saving: "저장이 차단됐거나 저장 공간이 가득 찼어요. 게임은 되지만 기록은 남지 않아요.",
        "Storage is blocked or full. You can play, but nothing is saved.";
    unreadable: "손상됐거나 더 최신 버전에서 저장한 데이터가 있어요. 지우지 않고 그대로 두었어요.",
        "Some saved data is damaged or from a newer version. It has been kept as it is.";
}
