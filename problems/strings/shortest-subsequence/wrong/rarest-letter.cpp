// Repeats the rarest letter once more than it occurs.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string strand, best;
    cin >> strand;
    for (const char letter : string("ACGT")) {
        const string run(count(strand.begin(), strand.end(), letter) + 1, letter);
        if (best.empty() || run.size() < best.size()) best = run;
    }
    cout << best << '\n';
}
