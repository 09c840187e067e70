// Writes 19 digits from the left, and counts the prefixes by their last digit and by whether they
// still equal those of a and of b. O(log b).
#include <bits/stdc++.h>
using namespace std;

int main() {
    long long a, b;
    cin >> a >> b;
    const int blank = -1;  // only leading zeros so far
    using Table = map<tuple<int, bool, bool>, long long>;
    Table prefixes;
    prefixes[{blank, true, true}] = 1;
    for (long long place = 1'000'000'000'000'000'000; place > 0; place /= 10) {
        const int low = a / place % 10, high = b / place % 10;
        Table longer;
        for (const auto& [state, count] : prefixes) {
            const auto [last, on_a, on_b] = state;
            for (int digit = on_a ? low : 0; digit <= (on_b ? high : 9); ++digit) {
                if (digit == last) continue;
                const int written = last == blank && digit == 0 ? blank : digit;
                longer[{written, on_a && digit == low, on_b && digit == high}] += count;
            }
        }
        prefixes.swap(longer);
    }
    long long total = 0;
    for (const auto& [state, count] : prefixes) total += count;
    cout << total << '\n';
}
