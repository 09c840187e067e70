// Inserts each letter as some blocks, of which some go between two equal letters. The state is the
// number of such bad gaps. O(n^3).
#include <bits/stdc++.h>

#include "binomial.hpp"
using namespace std;

using Mod = rt::Mod1000000007;

int main() {
    string s;
    cin >> s;
    const int n = s.size();
    const rt::Binomial<Mod> table(n + 1);
    vector<Mod> ways(n + 1);
    ways[0] = 1;
    int gaps = 1;
    for (char letter = 'a'; letter <= 'z'; ++letter) {
        const int c = count(s.begin(), s.end(), letter);
        if (c == 0) continue;
        vector<Mod> next(n + 1);
        for (int bad = 0; bad < gaps; ++bad) {
            for (int blocks = 1; blocks <= c; ++blocks) {
                const Mod cuts = ways[bad] * table.choose(c - 1, blocks - 1);
                for (int mended = 0; mended <= min(bad, blocks); ++mended) {
                    next[bad - mended + c - blocks] += cuts * table.choose(bad, mended) *
                                                       table.choose(gaps - bad, blocks - mended);
                }
            }
        }
        ways = next;
        gaps += c;
    }
    cout << ways[0].value() << '\n';
}
