// Counting Divisors: every d adds one to each of its multiples. O(M log M + n) for values up to M.
#include <bits/stdc++.h>
using namespace std;

constexpr int kHighest = 1'000'000;

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    vector<short> divisors(kHighest + 1);
    for (int d = 1; d <= kHighest; ++d) {
        for (int multiple = d; multiple <= kHighest; multiple += d) ++divisors[multiple];
    }
    int n;
    cin >> n;
    while (n--) {
        int x;
        cin >> x;
        cout << divisors[x] << '\n';
    }
}
