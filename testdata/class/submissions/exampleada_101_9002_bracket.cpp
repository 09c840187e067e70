int solution(int, int a, int b) {
    int round = 0;
    for (; a != b; ++round) {
        a = (a + 1) / 2;
        b = (b + 1) / 2;
    }
    return round;
}
