// Brute force: follows the set of possible places step by step, and skips whole periods once a set
// comes up again.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m, q;
    cin >> n >> m >> q;
    toolkit::give_up_if(n > 30 || q > 1000);
    vector<pair<int, int>> edges(m);
    for (auto& [a, b] : edges) cin >> a >> b;
    for (int start, goal, left; q-- && cin >> start >> goal >> left;) {
        map<int, int> left_at;
        int places = 1 << start;
        while (left > 0) {
            left_at[places] = left--;
            int next = 0;
            for (const auto& [a, b] : edges)
                next |= (places >> a & 1) << b | (places >> b & 1) << a;
            places = next;
            if (left_at.count(places)) left %= left_at[places] - left;
        }
        cout << (places >> goal & 1 ? "YES\n" : "NO\n");
    }
}
