// Palindrome Reorder: half of each letter's copies, the one left over, and the mirror image. O(n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text;
    cin >> text;
    array<int, 26> copies{};
    for (const char letter : text) ++copies[letter - 'A'];
    string half, middle;
    for (char letter = 'A'; letter <= 'Z'; ++letter) {
        half.append(copies[letter - 'A'] / 2, letter);
        if (copies[letter - 'A'] % 2 == 1) middle += letter;
    }
    if (middle.size() > 1) {
        cout << "NO SOLUTION\n";
        return 0;
    }
    cout << half << middle;
    reverse(half.begin(), half.end());
    cout << half << '\n';
}
