// Looks at a run only when a different letter ends it.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string dna;
    cin >> dna;
    int run = 1, longest = 1;
    for (size_t i = 1; i < dna.size(); ++i) {
        if (dna[i] == dna[i - 1]) {
            ++run;
        } else {
            longest = max(longest, run);
            run = 1;
        }
    }
    cout << longest << '\n';
}
