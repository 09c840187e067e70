// Considers killing a monster only if its skill factor is lower than all before it.
#include <bits/stdc++.h>

#include "li_chao_tree.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, x;
    cin >> n >> x;
    vector<int> strengths(n);
    for (int& s : strengths) cin >> s;
    rt::LiChaoTree lines(1, 1'000'001);
    lines.add_line(x, 0);
    long long time = 0;
    for (const int s : strengths) {
        int f;
        cin >> f;
        time = *lines.minimum(s);
        if (f < x) lines.add_line(f, time);
        x = min(x, f);
    }
    cout << time << '\n';
}
