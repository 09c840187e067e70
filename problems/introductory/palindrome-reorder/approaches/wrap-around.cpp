// Grows the palindrome from the middle, and copies all of it for every pair. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string text, palindrome;
    cin >> text;
    map<char, int> copies;
    for (const char letter : text) ++copies[letter];
    for (const auto& [letter, times] : copies) palindrome.append(times % 2, letter);
    if (palindrome.size() > 1) {
        cout << "NO SOLUTION\n";
        return 0;
    }
    for (const auto& [letter, times] : copies) {
        for (int i = 0; i < times / 2; ++i) palindrome = letter + palindrome + letter;
    }
    cout << palindrome << '\n';
}
