<?xml version="1.0"?>
<a x="&quot;"><!-- b --><b><c> &#x41; <![CDATA[<]]></c></b><b/></a>
