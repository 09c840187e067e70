// Finds each next row by counting through the last column. O(n^2).
#include <bits/stdc++.h>
using namespace std;

int main() {
    string last;
    cin >> last;
    const int rows = last.size();
    string s;
    for (int row = 0; last[row] != '#';) {
        const char letter = last[row];
        s += letter;
        int before = 0;
        for (int i = 0; i < rows; ++i) before += last[i] < letter || (last[i] == letter && i < row);
        row = before;
    }
    reverse(s.begin(), s.end());
    cout << s << '\n';
}
