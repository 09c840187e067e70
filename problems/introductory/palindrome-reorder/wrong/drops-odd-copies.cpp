// Puts the letter with an odd count in the middle, and forgets its other copies.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string text, half, middle;
    cin >> text;
    map<char, int> copies;
    for (const char letter : text) ++copies[letter];
    for (const auto& [letter, times] : copies) {
        if (times % 2 == 1) {
            middle += letter;
        } else {
            half.append(times / 2, letter);
        }
    }
    cout << (middle.size() > 1 ? "NO SOLUTION" : half + middle + string(half.rbegin(), half.rend()))
         << '\n';
}
