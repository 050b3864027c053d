texts! {
    mukjjippa: "묵찌빠", "Muk-jji-ppa";
    mukjjippa_pitch: "공격권을 잡고, 상대가 같은 손을 내게 만들어요.", "Win the attack, then make them match your hand.";
    opening_prompt: "가위(1), 바위(2), 보(3)", "Scissors (1), Rock (2), Paper (3)";
    attack_prompt: "묵(1), 찌(2), 빠(3)", "Rock (1), Scissors (2), Paper (3)";
    rock: "바위", "Rock";
    paper: "보", "Paper";
    scissors: "가위", "Scissors";
    muk: "묵", "Rock";
    ppa: "빠", "Paper";
    jji: "찌", "Scissors";
    tied: "비겼습니다", "A tie";
    won_opening: "이겼습니다!", "won the throw!";
    lost_opening: "졌습니다!", "lost the throw!";
    invalid_input: "잘못된 입력입니다. 다시 시도해주세요", "Invalid input. Please try again";
    game_over: "게임 종료", "Game over";
    attack: "공격", "Attack";
    defence: "수비", "Defence";
    attacks(who): "{who} 공격", "{who} attacks";
    opening_goal: "무엇을 낼지 고르세요. 이긴 사람이 먼저 공격해요.", "Pick a hand. The winner attacks first.";
    attack_goal(who): "같은 손이 나오면 {who} 승리!", "If the hands match, {who} wins!";
    same_hands: "같은 손!", "Same hand!";
    last_throw: "방금 낸 손", "Last throw";
    choosing: "고르는 중…", "Choosing…";
    chosen: "냈어요 ✓", "Chosen ✓";
    my_hand(hand): "{hand} 냈어요 ✓", "{hand} ✓";
    hands_of(who): "{who}의 손", "{who}’s hands";
    hand_label: "낼 손이나 채팅 입력", "Your hand, or talk";
    hand_placeholder: "1, 2, 3 또는 채팅", "1, 2, 3, or talk";
    move_placeholder: "1, 2, 3 (0은 종료)", "1, 2, 3 (0 quits)";
    enter_throws(hand): "Enter: {hand} 내기", "Enter throws {hand}";
    enter_throws_for(who): "Enter: {who} 몫으로 내기", "Enter throws this for {who}";
    enter_quits: "Enter: 게임 끝내기", "Enter ends the game";
    enter_fumbles: "1, 2, 3 중에서 골라 주세요.", "That is not a hand.";
    enter_loses_attack: "1, 2, 3 중에서 골라 주세요. 이대로면 공격권을 넘겨줘요.", "That is not a hand. Enter would give the attack away.";
    no_hand(who): "{who}{이/가} 시간 안에 내지 않았어요.", "{who} had no hand at time.";
    no_hands: "둘 다 시간 안에 내지 않았어요.", "Neither had a hand at time.";
    nobody_scores: "이번 판은 점수에 들어가지 않아요.", "Nobody scores for this round.";

    mukjjippa_goal: "먼저 가위바위보로 공격할 사람을 정해요. 그다음부터는 두 사람의 손이 같아지는 순간 공격하던 사람이 이겨요. 손이 다르면 그 가위바위보를 이긴 쪽이 공격해요.",
        "Rock-paper-scissors decides who attacks. From then on, the attacker wins as soon as both show the same hand. If the hands differ, that throw’s winner attacks next.";
    mukjjippa_example: "한 판의 예 (왼쪽이 나)", "One round (you are on the left)";
    mukjjippa_example_notes: "이겼으니 내가 공격\n졌으니 상대가 공격\n다시 내가 공격\n같은 손! 내가 승리", "You win it and attack\nThey win it and attack\nYou attack again\nSame hand: you win!";
    mukjjippa_rules: "버튼을 누르거나 번호, 이름(바위, 묵, rock)을 입력하세요.\n처음에는 1이 가위, 2가 바위지만 공격이 시작되면 1이 묵, 2가 찌로 바뀌어요.\n공격 중에 잘못 입력하면 공격권이 상대에게 넘어가요. 0은 게임을 끝내고, 사람과 할 때는 기권이 돼요.\n한 화면에서는 게스트가 A S D, 호스트가 J K L 키를 써요. 둘 다 내기 전에는 서로의 손이 보이지 않아요.\n제한 시간이 있을 때 시간 안에 내지 않으면 져요.",
        "Tap a hand, or type its number or its name (rock, 바위, 묵).\nIn the opening 1 is scissors and 2 is rock. Once someone attacks they swap: 묵 (muk) is rock, 찌 (jji) scissors, 빠 (ppa) paper.\nInvalid input while attacking gives the attack away. 0 ends the game; against a person that is a resignation.\nOn one screen Guest has the keys A S D and Host J K L. Neither hand shows until both are chosen.\nWith a clock, a player who has no hand at time loses.";
}
