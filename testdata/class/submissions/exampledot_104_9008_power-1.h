inline long long power_below(long long n) { return n < 2 ? 1 : 2 * power_below(n / 2); }
