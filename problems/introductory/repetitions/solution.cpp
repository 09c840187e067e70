// Repetitions: keep the length of the run that ends at the current letter. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string dna;
    cin >> dna;
    int run = 0, longest = 0;
    char previous = ' ';
    for (const char letter : dna) {
        run = letter == previous ? run + 1 : 1;
        longest = max(longest, run);
        previous = letter;
    }
    cout << longest << '\n';
}
