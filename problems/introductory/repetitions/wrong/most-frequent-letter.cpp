// Counts the copies of each letter, whether or not they are next to each other.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string dna;
    cin >> dna;
    map<char, int> copies;
    int longest = 0;
    for (const char letter : dna) longest = max(longest, ++copies[letter]);
    cout << longest << '\n';
}
