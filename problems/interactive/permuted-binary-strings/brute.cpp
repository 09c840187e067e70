// Brute force: follows a single 1 in each question.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 10);
    vector<int> a(n);
    for (int position = 1; position <= n; ++position) {
        string text(n, '0');
        text[position - 1] = '1';
        cout << "? " << text << endl;
        cin >> text;
        a[text.find('1')] = position;
    }
    cout << '!';
    for (const int value : a) cout << ' ' << value;
    cout << endl;
}
