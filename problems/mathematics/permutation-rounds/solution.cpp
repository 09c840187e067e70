// Permutation Rounds: the lcm of the cycle lengths, as the highest power of each prime. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> p(n + 1);
    for (int i = 1; i <= n; ++i) cin >> p[i];
    vector<bool> seen(n + 1);
    vector<int> highest_power(n + 1, 1);
    for (int start = 1; start <= n; ++start) {
        int length = 0;
        for (int i = start; !seen[i]; i = p[i]) {
            seen[i] = true;
            ++length;
        }
        for (int d = 2; d <= length; ++d) {
            int power = 1;
            for (; length % d == 0; length /= d) power *= d;
            highest_power[d] = max(highest_power[d], power);
        }
    }
    long long rounds = 1;
    for (const int power : highest_power) rounds = rounds * power % 1'000'000'007;
    cout << rounds << '\n';
}
