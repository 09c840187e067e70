// Multiplies a count by the number of teams in 32 bits.
#include <bits/stdc++.h>
using namespace std;

const int MOD = 1'000'000'007;

int main() {
    int n, x;
    cin >> n >> x;
    vector<int> skills(n);
    for (int& skill : skills) cin >> skill;
    sort(skills.begin(), skills.end());
    vector ways(n / 2 + 2, vector<long long>(x + 1));
    auto next = ways;
    ways[0][0] = 1;
    int previous = 0;
    for (const int skill : skills) {
        for (auto& row : next) fill(row.begin(), row.end(), 0);
        for (int open = 0; open <= n / 2; ++open) {
            const int charge = open * (skill - previous);
            for (int paid = charge; paid <= x; ++paid) {
                const unsigned count = ways[open][paid - charge] % MOD;
                next[open][paid] += count * (open + 1);
                next[open + 1][paid] += count;
                if (open > 0) next[open - 1][paid] += count * open;
            }
        }
        ways.swap(next);
        previous = skill;
    }
    cout << accumulate(ways[0].begin(), ways[0].end(), 0LL) % MOD << '\n';
}
