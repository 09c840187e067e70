// Gives the cells prices that differ by at most 1 between neighbours. A move then changes the worth
// of all the coins by at most 1, and by duality the largest change needed is the answer. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    vector<int> top(n), bottom(n);
    for (int& coins : top) cin >> coins;
    for (int& coins : bottom) cin >> coins;
    array<long long, 3> best{};  // by the bottom price minus the top price, plus 1
    long long ahead = 0;         // the surplus from this column on
    for (int i = 0; i < n; ++i) {
        array<long long, 3> next{LLONG_MIN, LLONG_MIN, LLONG_MIN};
        for (int was : {-1, 0, 1}) {
            for (int now : {-1, 0, 1}) {
                for (int rise : {-1, 0, 1}) {
                    if (abs(rise + now - was) > 1) continue;
                    const long long worth = best[was + 1] + rise * ahead + now * (bottom[i] - 1);
                    next[now + 1] = max(next[now + 1], worth);
                }
            }
        }
        best = next;
        ahead -= top[i] + bottom[i] - 2;
    }
    cout << *max_element(best.begin(), best.end()) << '\n';
}
