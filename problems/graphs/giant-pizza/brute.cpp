// Brute force: tries every pizza. O(2^m n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, m;
    cin >> n >> m;
    toolkit::give_up_if(m > 16 || n > 1000);
    vector<tuple<char, int, char, int>> people(n);
    for (auto& [first, x, second, y] : people) cin >> first >> x >> second >> y;
    for (int pizza = 0; pizza < 1 << m; ++pizza) {
        const auto sign = [&](int x) { return pizza >> (x - 1) & 1 ? '+' : '-'; };
        int happy = 0;
        for (const auto& [first, x, second, y] : people)
            happy += sign(x) == first || sign(y) == second;
        if (happy < n) continue;
        for (int x = 1; x <= m; ++x) cout << sign(x) << (x < m ? ' ' : '\n');
        return 0;
    }
    cout << "IMPOSSIBLE\n";
}
