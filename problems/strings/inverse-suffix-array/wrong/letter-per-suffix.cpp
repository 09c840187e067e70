// Starts every suffix with a letter of its own, and gives up if there are too few.
#include <bits/stdc++.h>
using namespace std;

int main() {
    int n;
    cin >> n;
    if (n > 26) {
        cout << "-1\n";
        return 0;
    }
    string s(n, ' ');
    for (int i = 0; i < n; ++i) {
        int place;
        cin >> place;
        s[place - 1] = static_cast<char>('a' + i);
    }
    cout << s << '\n';
}
