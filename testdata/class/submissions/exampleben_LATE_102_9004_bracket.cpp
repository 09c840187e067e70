int solution(int, int a, int b) { return 32 - __builtin_clz((a - 1) ^ (b - 1)); }
