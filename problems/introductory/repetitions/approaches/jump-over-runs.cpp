// Jumps from the start of each run to the first different letter. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string dna;
    cin >> dna;
    size_t longest = 0;
    for (size_t start = 0; start < dna.size();) {
        const size_t end = min(dna.find_first_not_of(dna[start], start), dna.size());
        longest = max(longest, end - start);
        start = end;
    }
    cout << longest << '\n';
}
