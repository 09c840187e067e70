// Leaves the first row and the first column of the table at zero.
#include <bits/stdc++.h>
using namespace std;

int main() {
    string a, b;
    cin >> a >> b;
    vector<int> above(b.size() + 1), row = above;
    for (const char letter : a) {
        for (size_t j = 1; j <= b.size(); ++j)
            row[j] = min({above[j - 1] + (letter != b[j - 1]), above[j] + 1, row[j - 1] + 1});
        above.swap(row);
    }
    cout << above.back() << '\n';
}
