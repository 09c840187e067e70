int solution(int n, int a, int b) { return a == b ? 0 : 1 + solution(n, a / 2, b / 2); }
