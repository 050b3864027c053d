texts! {
    mukjjippa: "묵찌빠", "Muk-jji-ppa";
    mukjjippa_pitch: "공격을 잡고 같은 손 끌어내기", "Attack, and match their hand";
    mukjjippa_easy: "아무 손이나 내요.", "It throws at random.";
    mukjjippa_normal: "가끔 내 버릇을 읽어요.", "It reads your habits half of the time.";
    mukjjippa_best: "내 버릇을 읽고 노려요.", "It learns your habits and plays on them.";
    opening_prompt: "가위(1), 바위(2), 보(3)", "Scissors (1), Rock (2), Paper (3)";
    attack_prompt: "묵(1), 찌(2), 빠(3)", "Rock (1), Scissors (2), Paper (3)";
    rock: "바위", "Rock";
    paper: "보", "Paper";
    scissors: "가위", "Scissors";
    muk: "묵", "Rock";
    ppa: "빠", "Paper";
    jji: "찌", "Scissors";
    tied: "비겼습니다", "A tie";
    i_won_opening: "이겼습니다!", "You won the throw!";
    i_lost_opening: "졌습니다!", "You lost the throw!";
    opening_result(winner, loser): "{winner} 이겼습니다! {loser} 졌습니다!", "{winner} won the throw! {loser} lost the throw!";
    invalid_input: "잘못된 입력입니다. 다시 시도해주세요", "Invalid input. Please try again";
    game_over: "게임 종료", "Game over";
    attack: "공격", "Attack";
    defence: "수비", "Defence";
    attacks(who): "{who}의 공격", "{who} {attacks;attack}";
    opening_goal: "가위바위보! 이긴 사람이 먼저 공격해요.", "Pick a hand. The winner attacks first.";
    attack_goal(who): "같은 손이 나오면 {who}의 승리!", "{who} {wins;win} if the hands match!";
    same_hands: "같은 손!", "Same hand!";
    last_throw: "방금 낸 손", "Last throw";
    choosing: "고르는 중…", "Choosing…";
    chosen: "냈어요 ✓", "Chosen ✓";
    my_hand(hand): "{hand} 냈어요 ✓", "{hand} ✓";
    hands_of(who): "{who}의 손", "{who}{’s;r} hands";
    hand_label: "낼 손이나 채팅 입력", "Your hand, or talk";
    hand_placeholder: "1, 2, 3 또는 채팅", "1, 2, 3, or talk";
    move_placeholder: "1, 2, 3 (0은 종료)", "1, 2, 3 (0 quits)";
    enter_throws(hand): "Enter: {hand} 내기", "Enter throws {hand}";
    enter_throws_for(who): "Enter: {who} 몫으로 내기", "Enter throws this for {who}";
    enter_quits: "Enter: 게임 끝내기", "Enter ends the game";
    enter_fumbles: "1, 2, 3 중에서 골라 주세요.", "That is not a hand.";
    enter_loses_attack: "1, 2, 3 중에서 골라 주세요. 이대로면 공격을 뺏겨요.", "That is not a hand. Enter would give the attack away.";
    no_hand(who): "{who}{이/가} 시간 안에 내지 않았어요.", "{who} had no hand at time.";
    no_hands: "둘 다 시간 안에 내지 않았어요.", "Neither had a hand at time.";
    nobody_scores: "이번 판은 점수에 들어가지 않아요.", "Nobody scores for this round.";

    mukjjippa_goal: "가위바위보를 이기면 공격! 그다음부터 둘의 손이 같아지는 순간, 공격하던 사람이 이겨요.",
        "Win a throw of rock-paper-scissors to attack. As soon as both show the same hand, the attacker wins.";
    mukjjippa_example: "왼쪽이 나일 때", "You are on the left";
    mukjjippa_example_notes: "이겼으니 내 공격\n졌으니 상대 공격\n다시 내 공격\n같은 손! 내가 이겼어요", "You win it and attack\nThey win it and attack\nYou attack again\nSame hand: you win!";
    help_hands: "묵은 바위, 찌는 가위, 빠는 보예요. 둘 다 고르면 손이 함께 나와요.", "묵 (muk) is rock, 찌 (jji) scissors and 빠 (ppa) paper. The hands show once both are chosen.";
    help_numbers: "번호나 이름(바위, 묵)을 입력해도 돼요. 처음에는 1이 가위, 2가 바위지만 공격이 시작되면 1이 묵, 2가 찌예요.",
        "You can also type a hand’s number or name. In the opening 1 is scissors and 2 is rock; once someone attacks they swap.";
    help_fumble: "공격 중에 잘못 입력하면 공격을 뺏겨요.", "Invalid input while attacking gives the attack away.";
    help_quit: "0을 입력하면 점수 없이 이번 판을 끝내요.", "0 ends the game, and nobody scores.";
    help_resign: "0을 입력하면 기권이에요.", "0 gives up the round.";
    help_keys: "키보드로는 왼쪽 사람이 A S D, 오른쪽 사람이 J K L을 눌러요.", "On a keyboard the left player has A S D, and the right J K L.";
    help_throw_clock(n): "{n}초 안에 내지 않으면 져요.", "A player with no hand after {n} {second|seconds} loses.";
}
