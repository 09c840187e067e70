// Counts equal letters forwards from every position. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string dna;
    cin >> dna;
    size_t longest = 0;
    for (size_t start = 0; start < dna.size(); ++start) {
        size_t end = start;
        while (end < dna.size() && dna[end] == dna[start]) ++end;
        longest = max(longest, end - start);
    }
    cout << longest << '\n';
}
