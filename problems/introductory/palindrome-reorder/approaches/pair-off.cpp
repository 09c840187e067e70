// Each letter waits for its next copy, and the two then take the outermost free places. O(26 n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text, waiting;
    cin >> text;
    string palindrome = text;
    size_t pairs = 0;
    for (const char letter : text) {
        const size_t partner = waiting.find(letter);
        if (partner == string::npos) {
            waiting += letter;
            continue;
        }
        waiting.erase(partner, 1);
        palindrome[pairs] = palindrome[text.size() - 1 - pairs] = letter;
        ++pairs;
    }
    if (waiting.size() == 1) palindrome[pairs] = waiting[0];
    cout << (waiting.size() > 1 ? "NO SOLUTION" : palindrome) << '\n';
}
