// Calls string::find again after each occurrence. O(n m) on a text of one letter.
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text, pattern;
    cin >> text >> pattern;
    int found = 0;
    for (size_t at = text.find(pattern); at != string::npos; at = text.find(pattern, at + 1))
        ++found;
    cout << found << '\n';
}
