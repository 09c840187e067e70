// Counting Numbers: group the numbers below a limit by their first smaller digit. O(log b).
#include <bits/stdc++.h>
using namespace std;

long long good_below(long long limit) {
    if (limit == 0) return 0;
    const string digits = to_string(limit);
    long long count = 1, endings = 1;  // the number 0 is counted
    for (size_t length = 1; length < digits.size(); ++length) {
        endings *= 9;
        count += endings;
    }
    char previous = '0';  // which keeps the first digit from being 0
    for (const char digit : digits) {
        for (char smaller = '0'; smaller < digit; ++smaller) {
            if (smaller != previous) count += endings;
        }
        if (digit == previous) break;
        previous = digit;
        endings /= 9;
    }
    return count;
}

int main() {
    long long a, b;
    cin >> a >> b;
    cout << good_below(b + 1) - good_below(a) << '\n';
}
