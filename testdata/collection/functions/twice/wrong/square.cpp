// Wrong: right only at 2.
int solution(int n) { return n * n; }
