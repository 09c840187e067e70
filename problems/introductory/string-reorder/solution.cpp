// String Reorder: the smallest letter allowed, unless one fills over half of the rest. O(26 n).
#include <bits/stdc++.h>
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    string text;
    cin >> text;
    const int n = text.size();
    array<int, 26> copies{};
    for (const char letter : text) ++copies[letter - 'A'];
    if (2 * *max_element(copies.begin(), copies.end()) > n + 1) {
        cout << "-1\n";
        return 0;
    }
    string result;
    int previous = -1;
    for (int places = n; places > 0; --places) {
        int letter = 0;
        while (letter < 26 && 2 * copies[letter] <= places) ++letter;
        if (letter == 26) {  // no letter is urgent
            letter = 0;
            while (copies[letter] == 0 || letter == previous) ++letter;
        }
        result += static_cast<char>('A' + letter);
        --copies[letter];
        previous = letter;
    }
    cout << result << '\n';
}
