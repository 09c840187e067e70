// Counts each subsequence where its leftmost match ends. The letter before one at position i then
// lies at the previous copy of that letter, or later. O(n).
#include <bits/stdc++.h>
using namespace std;

constexpr int kModulus = 1'000'000'007;

int main() {
    ios::sync_with_stdio(false);
    string s;
    cin >> s;
    const int n = s.size();
    vector<long long> before(n + 2);  // the matches that end before each position; "" ends at 0
    before[1] = 1;
    array<int, 26> previous{};
    long long answer = 0;
    for (int i = 1; i <= n; ++i) {
        const long long here =
            (before[i] - before[exchange(previous[s[i - 1] - 'a'], i)]) % kModulus;
        before[i + 1] = before[i] + here;
        answer += here;
    }
    cout << answer % kModulus << '\n';
}
